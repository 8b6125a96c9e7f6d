package org.puzzlemill.solver.puzzles.sudoku.nibbles;

import org.puzzlemill.solver.core.Packer;

/**
 * A 9×9 grid in six longs, with four bits for a cell and 0 for a blank. Eight characters of a line
 * go into the low halves of a word's bytes, and the next eight into the high halves. So text turns
 * into a grid and back eight cells at a time, and the kernel's transposition takes it as it is.
 *
 * <pre>
 *   word w < 5    | byte 7       | ... | byte 1       | byte 0       |
 *   cells 16 w +  |  15   |  7   | ... |   9   |  1   |   8   |  0   |      word 5 is cell 80
 * </pre>
 */
public final class Nibbles {
  public static final int WORDS = 6;
  public static final int CELLS = 81;

  private static final long BYTES = 0x0101010101010101L;
  private static final long LOW_HALVES = 0x0F * BYTES;
  private static final long NIBBLES = 0x11 * BYTES;

  private Nibbles() {}

  /** Where a cell's four bits start, counted through the words. */
  public static int position(int cell) {
    return 64 * (cell >> 4) + 8 * (cell & 7) + ((cell & 8) >> 1);
  }

  public static int get(long[] grids, int at, int cell) {
    return (int) (grids[at + (cell >> 4)] >>> position(cell)) & 15;
  }

  /** Gives a blank cell a digit. */
  public static void fill(long[] grid, int cell, int digit) {
    grid[cell >> 4] |= (long) digit << position(cell);
  }

  /** The lowest bit of each nibble that is not a blank. */
  public static long filled(long word) {
    long pairs = word | (word >>> 2);
    return (pairs | (pairs >>> 1)) & NIBBLES;
  }

  /** Whether no nibble is above 9. */
  public static boolean areDigits(long word) {
    return ((word >>> 3) & ((word >>> 2) | (word >>> 1)) & NIBBLES) == 0;
  }

  public static int countFilled(long[] grids, int at) {
    int count = 0;
    for (int word = 0; word < WORDS; word++) {
      count += Long.bitCount(filled(grids[at + word]));
    }
    return count;
  }

  /** From a byte for each cell, from 0 to 9. */
  public static void fromCells(byte[] cells, long[] grids, int at) {
    for (int word = 0; word < 5; word++) {
      grids[at + word] = eight(cells, 16 * word) | (eight(cells, 16 * word + 8) << 4);
    }
    grids[at + 5] = cells[80];
  }

  public static byte[] toCells(long[] grids, int at) {
    byte[] cells = new byte[CELLS];
    for (int cell = 0; cell < CELLS; cell++) {
      cells[cell] = (byte) get(grids, at, cell);
    }
    return cells;
  }

  /** Reads 81 characters, and says whether all were digits or dots. If not, the grid is junk. */
  public static boolean fromText(byte[] text, int start, long[] grids, int at) {
    long faults = 0;
    for (int word = 0; word < 5; word++) {
      long low = values(eight(text, start + 16 * word));
      long high = values(eight(text, start + 16 * word + 8));
      faults |= low | high;
      grids[at + word] = low | (high << 4);
    }
    long last = values(eight(text, start + 73));
    grids[at + 5] = last >>> 56;
    return ((faults | last) & ~LOW_HALVES) == 0;
  }

  /** Each byte's digit, or 0 for a dot. Any other character sets a bit in a high half. */
  private static long values(long text) {
    long isDot = ((~text >>> 4) & BYTES) * 0xFF;
    long values = text ^ ('0' * BYTES) ^ (isDot & (('0' ^ '.') * BYTES));
    long over = values + ((6 * BYTES) | (isDot & LOW_HALVES));
    return values | (over & ~LOW_HALVES);
  }

  /** Writes 81 characters, with a dot for a blank. */
  public static void toText(long[] grids, int at, byte[] text, int start) {
    for (int word = 0; word < 5; word++) {
      long cells = grids[at + word];
      long blanks = ~filled(cells);
      Packer.LONGS.set(text, start + 16 * word, characters(cells, blanks));
      Packer.LONGS.set(text, start + 16 * word + 8, characters(cells >>> 4, blanks >>> 4));
    }
    text[start + 80] = (byte) characters(grids[at + 5], ~filled(grids[at + 5]));
  }

  /** A digit is '0' plus its value, and a dot is 2 less than '0'. */
  private static long characters(long cells, long blanks) {
    return (cells & LOW_HALVES) + '0' * BYTES - 2 * (blanks & BYTES);
  }

  private static long eight(byte[] bytes, int first) {
    return (long) Packer.LONGS.get(bytes, first);
  }
}
