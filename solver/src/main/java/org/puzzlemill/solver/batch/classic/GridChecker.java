package org.puzzlemill.solver.batch.classic;

import java.util.Arrays;
import java.util.BitSet;
import org.puzzlemill.solver.batch.block.Boards;
import org.puzzlemill.solver.batch.block.Texts;
import org.puzzlemill.solver.core.Internal;
import org.puzzlemill.solver.puzzles.sudoku.nibbles.Nibbles;

/**
 * The rules of 9×9 Sudoku for a column of solutions, 64 at a time with a bit for each. It starts
 * from the solutions as they are stored, and has no table or method in common with the kernel.
 * {@code SudokuChecker} is its plain twin.
 */
@Internal
public final class GridChecker {
  private static final int WORDS = Nibbles.WORDS;

  /** By nibble: a bit for its cell's row, one for its column and one for its box. */
  private static final int[] UNITS = new int[81];

  static {
    for (int row = 0; row < 9; row++) {
      for (int column = 0; column < 9; column++) {
        UNITS[Nibbles.position(9 * row + column) / 4] =
            (1 << row) | (1 << (9 + column)) | (1 << (18 + row / 3 * 3 + column / 3));
      }
    }
  }

  /** A grid after the other; once turned, {@code [WORDS * b + w]} is bit b of every word w. */
  private final long[] bits = new long[64 * WORDS];

  /** By digit and then cell: the grids that have that digit there. */
  private final long[] places = new long[9 * 81];

  /** By digit: the units in which it is given. */
  private final int[] seen = new int[16];

  private final int[] rows = new int[64];
  private final BitSet wrong = new BitSet();

  /** The rows whose solution has a grid that does not solve their puzzle, until the next call. */
  public BitSet findWrong(Boards puzzles, Boards solutions, int size) {
    wrong.clear();
    int count = 0;
    for (int row = 0; row < size; row++) {
      if (solutions.hasGrid(row)) {
        if (!keepsGivens(puzzles, solutions.grids(), row)) {
          wrong.set(row);
        }
        System.arraycopy(solutions.grids(), row * WORDS, bits, count * WORDS, WORDS);
        rows[count++] = row;
        if (count == 64) {
          checkUnits(count);
          count = 0;
        }
      }
    }
    if (count > 0) {
      checkUnits(count);
    }
    return wrong;
  }

  private static boolean keepsGivens(Boards puzzles, long[] solutions, int row) {
    long[] givens = puzzles.grids();
    long changed = 0;
    for (int word = row * WORDS; word < (row + 1) * WORDS; word++) {
      changed |= (givens[word] ^ solutions[word]) & (15 * Nibbles.filled(givens[word]));
    }
    return changed == 0
        && (puzzles.bytes().isEmpty(row) || keepsPencilmarks(puzzles.bytes(), solutions, row));
  }

  private static boolean keepsPencilmarks(Texts marks, long[] solutions, int row) {
    for (int cell = 0; cell < 81; cell++) {
      int digit = Nibbles.get(solutions, row * WORDS, cell);
      if (digit < 1 || digit > 9 || !Classics.allows(marks, row, cell, digit - 1)) {
        return false;
      }
    }
    return true;
  }

  /** A unit of nine cells that shows each of the nine digits shows nothing else, and none twice. */
  private void checkUnits(int count) {
    turn();
    for (int cell = 0; cell < 81; cell++) {
      findDigits(cell);
    }
    long right = -1;
    for (int plane = 0; plane < places.length; plane += 81) {
      for (int unit = 0; unit < 9; unit++) {
        right &=
            any(plane + 9 * unit, 1, 3)
                & any(plane + unit, 9, 27)
                & any(plane + unit / 3 * 27 + unit % 3 * 3, 1, 9);
      }
    }
    for (long rest = ~right & (-1L >>> -count); rest != 0; rest &= rest - 1) {
      wrong.set(rows[Long.numberOfTrailingZeros(rest)]);
    }
  }

  /** Three threes of places. */
  private long any(int first, int step, int stride) {
    return any(first, step) | any(first + stride, step) | any(first + 2 * stride, step);
  }

  private long any(int first, int step) {
    return places[first] | places[first + step] | places[first + 2 * step];
  }

  private void findDigits(int cell) {
    int position = Nibbles.position(cell);
    int at = WORDS * (position & 63) + (position >> 6);
    long ones = bits[at];
    long twos = bits[at + WORDS];
    long fours = bits[at + 2 * WORDS];
    long eights = bits[at + 3 * WORDS];
    long belowFour = ~eights & ~fours;
    long fourToSeven = ~eights & fours;
    long eightOrNine = eights & ~fours & ~twos;
    places[cell] = belowFour & ~twos & ones;
    places[cell + 81] = belowFour & twos & ~ones;
    places[cell + 2 * 81] = belowFour & twos & ones;
    places[cell + 3 * 81] = fourToSeven & ~twos & ~ones;
    places[cell + 4 * 81] = fourToSeven & ~twos & ones;
    places[cell + 5 * 81] = fourToSeven & twos & ~ones;
    places[cell + 6 * 81] = fourToSeven & twos & ones;
    places[cell + 7 * 81] = eightOrNine & ~ones;
    places[cell + 8 * 81] = eightOrNine & ones;
  }

  /** Mirrors each word's 64×64 bits, by exchanging ever smaller squares across the diagonal. */
  private void turn() {
    long mask = 0xFFFFFFFFL;
    for (int side = 32; side > 0; side /= 2, mask ^= mask << side) {
      int gap = side * WORDS;
      for (int first = 0; first < bits.length; first += 2 * gap) {
        for (int at = first; at < first + gap; at++) {
          long moved = ((bits[at] >>> side) ^ bits[at + gap]) & mask;
          bits[at] ^= moved << side;
          bits[at + gap] ^= moved;
        }
      }
    }
  }

  /** Whether two givens of one unit are the same. */
  boolean hasClash(long[] givens, int row) {
    Arrays.fill(seen, 0);
    int clashes = 0;
    for (int word = 0; word < WORDS; word++) {
      long cells = givens[row * WORDS + word];
      for (long rest = Nibbles.filled(cells); rest != 0; rest &= rest - 1) {
        int bit = Long.numberOfTrailingZeros(rest);
        int units = UNITS[16 * word + bit / 4];
        int digit = (int) (cells >>> bit) & 15;
        clashes |= seen[digit] & units;
        seen[digit] |= units;
      }
    }
    return clashes != 0;
  }
}
