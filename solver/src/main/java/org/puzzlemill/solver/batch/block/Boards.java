package org.puzzlemill.solver.batch.block;

import java.util.Arrays;
import org.puzzlemill.solver.core.Packer;
import org.puzzlemill.solver.core.Unpacker;
import org.puzzlemill.solver.puzzles.sudoku.nibbles.GridColumn;
import org.puzzlemill.solver.puzzles.sudoku.nibbles.Nibbles;

/**
 * Puzzles or solutions. A row has a 9×9 grid of {@link Nibbles}, or bytes that its kind reads, or
 * both.
 *
 * <pre>
 *   | the forms, as numbers | the grids, in the order of the rows | the bytes, as texts |
 *
 *   form 0   41 bytes: five words, then the last cell
 *   form 1   11 bytes: a bit for each cell, which says whether it has the digit of another
 *            column's grid or is blank. So a puzzle is a mask over its solution.
 * </pre>
 */
public final class Boards extends Column implements GridColumn {
  private static final int WHOLE = 0;
  private static final int MASK = 1;
  private static final int WHOLE_BYTES = 41;
  private static final int MASK_BYTES = 11;
  private static final long NIBBLES = 0x1111111111111111L;

  private final Texts bytes = new Texts();
  private boolean[] hasGrid = {};
  private long[] grids = {};

  @Override
  public boolean hasGrid(int row) {
    return row < hasGrid.length && hasGrid[row];
  }

  @Override
  public long[] grids() {
    return grids;
  }

  @Override
  public long[] addGrid(int row) {
    if (row >= hasGrid.length) {
      hasGrid = Arrays.copyOf(hasGrid, roomFor(row));
      grids = Arrays.copyOf(grids, hasGrid.length * Nibbles.WORDS);
    }
    hasGrid[row] = true;
    return grids;
  }

  @Override
  public int marksAt(int row) {
    return bytes.isEmpty(row) ? -1 : bytes.start(row);
  }

  @Override
  public byte[] marks() {
    return bytes.array();
  }

  @Override
  public void setGrid(int row, long[] source, int at) {
    System.arraycopy(source, at, addGrid(row), row * Nibbles.WORDS, Nibbles.WORDS);
  }

  /** Gives one or more rows the first grids of an array. */
  public void setGrids(int first, int count, long[] source) {
    System.arraycopy(
        source, 0, addGrid(first + count - 1), first * Nibbles.WORDS, count * Nibbles.WORDS);
    Arrays.fill(hasGrid, first, first + count, true);
  }

  public void removeGrid(int row) {
    if (hasGrid(row)) {
      hasGrid[row] = false;
    }
  }

  public Texts bytes() {
    return bytes;
  }

  @Override
  Type type() {
    return Type.BOARD;
  }

  @Override
  public boolean isEmpty(int row) {
    return !hasGrid(row) && bytes.isEmpty(row);
  }

  @Override
  int capacity() {
    return Math.max(hasGrid.length, bytes.capacity());
  }

  @Override
  public void clear() {
    Arrays.fill(hasGrid, false);
    bytes.clear();
  }

  @Override
  void copy(Column source, int from, int to) {
    Boards boards = (Boards) source;
    if (boards.hasGrid(from)) {
      setGrid(to, boards.grids, from * Nibbles.WORDS);
    }
    bytes.copy(boards.bytes, from, to);
  }

  @Override
  void pack(Packer out, int rows) {
    pack(out, rows, new Boards());
  }

  /** A grid that is part of the other column's in the same row becomes a mask over that. */
  void pack(Packer out, int rows, Boards base) {
    Numbers forms = new Numbers();
    int size = 0;
    for (int row = rows - 1; row >= 0; row--) {
      if (hasGrid(row)) {
        boolean isPart = base.hasGrid(row) && isPartOf(base.grids, row * Nibbles.WORDS);
        forms.set(row, isPart ? MASK : WHOLE);
        size += isPart ? MASK_BYTES : WHOLE_BYTES;
      }
    }
    byte[] packed = new byte[size];
    for (int row = 0, end = 0; row < rows; row++) {
      if (hasGrid(row)) {
        int at = row * Nibbles.WORDS;
        end += forms.get(row) == MASK ? putMask(at, packed, end) : putWhole(at, packed, end);
      }
    }
    forms.pack(out, rows);
    bytes.pack(out.putBytes(packed), rows);
  }

  private boolean isPartOf(long[] others, int at) {
    long differences = 0;
    for (int word = at; word < at + Nibbles.WORDS; word++) {
      differences |= grids[word] ^ (others[word] & (15 * Nibbles.filled(grids[word])));
    }
    return differences == 0;
  }

  private int putWhole(int at, byte[] packed, int start) {
    for (int word = 0; word < 5; word++) {
      Packer.LONGS.set(packed, start + 8 * word, grids[at + word]);
    }
    packed[start + 40] = (byte) grids[at + 5];
    return WHOLE_BYTES;
  }

  /** Four words share a long, a bit of each nibble apiece; the fifth's quarters share 16 bits. */
  private int putMask(int at, byte[] packed, int start) {
    long four = 0;
    for (int word = 0; word < 4; word++) {
      four |= Nibbles.filled(grids[at + word]) << word;
    }
    long fifth = Nibbles.filled(grids[at + 4]);
    fifth |= (fifth >>> 15) | (fifth >>> 30) | (fifth >>> 45);
    Packer.LONGS.set(packed, start, four);
    packed[start + 8] = (byte) fifth;
    packed[start + 9] = (byte) (fifth >>> 8);
    packed[start + 10] = (byte) Nibbles.filled(grids[at + 5]);
    return MASK_BYTES;
  }

  @Override
  void unpack(Unpacker in, int rows) {
    unpack(in, rows, new Boards());
  }

  void unpack(Unpacker in, int rows, Boards base) {
    Numbers forms = new Numbers();
    forms.unpack(in, rows);
    byte[] packed = in.getBytes();
    int end = 0;
    for (int row = 0; row < rows; row++) {
      if (forms.get(row) == WHOLE) {
        end += getWhole(row, packed, end);
      } else if (forms.get(row) == MASK && base.hasGrid(row)) {
        end += getMask(row, packed, end, base.grids);
      } else if (!forms.isEmpty(row)) {
        throw new IllegalArgumentException("a grid has no known form");
      }
    }
    if (end != packed.length) {
      throw new IllegalArgumentException("a column has more grids than rows");
    }
    bytes.unpack(in, rows);
  }

  private int getWhole(int row, byte[] packed, int start) {
    long[] into = addGrid(row);
    int at = row * Nibbles.WORDS;
    into[at + 5] = packed[start + 40];
    boolean areDigits = into[at + 5] >= 0 && into[at + 5] <= 9;
    for (int word = 0; word < 5; word++) {
      into[at + word] = (long) Packer.LONGS.get(packed, start + 8 * word);
      areDigits &= Nibbles.areDigits(into[at + word]);
    }
    if (!areDigits) {
      throw new IllegalArgumentException("a cell holds no digit");
    }
    return WHOLE_BYTES;
  }

  private int getMask(int row, byte[] packed, int start, long[] base) {
    long[] into = addGrid(row);
    int at = row * Nibbles.WORDS;
    long four = (long) Packer.LONGS.get(packed, start);
    for (int word = 0; word < 4; word++) {
      into[at + word] = kept(base[at + word], four >>> word);
    }
    long fifth = (packed[start + 8] & 0xFF) | ((packed[start + 9] & 0xFF) << 8);
    long quarters =
        (fifth & 0x1111)
            | ((fifth & 0x2222) << 15)
            | ((fifth & 0x4444) << 30)
            | ((fifth & 0x8888) << 45);
    into[at + 4] = kept(base[at + 4], quarters);
    into[at + 5] = kept(base[at + 5], packed[start + 10]);
    return MASK_BYTES;
  }

  private static long kept(long word, long mask) {
    return word & (15 * (mask & NIBBLES));
  }
}
