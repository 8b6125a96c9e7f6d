package org.puzzlemill.solver.batch.block;

import org.puzzlemill.solver.core.Packer;
import org.puzzlemill.solver.core.Unpacker;

/** One value, or none, for each row of a block. Rows may be set in any order. */
public abstract sealed class Column permits Numbers, Words, Texts, Boards {
  abstract Type type();

  public abstract boolean isEmpty(int row);

  /** Whether none of the first rows has a value. */
  public final boolean isBlank(int rows) {
    for (int row = 0; row < Math.min(rows, capacity()); row++) {
      if (!isEmpty(row)) {
        return false;
      }
    }
    return true;
  }

  /** No row from this one on has a value. */
  abstract int capacity();

  /** Empties every row. */
  public abstract void clear();

  /** Sets an empty row from a column of the same type. */
  abstract void copy(Column source, int from, int to);

  abstract void pack(Packer out, int rows);

  /** Fills an empty column. Bytes that {@link #pack} cannot have written end in an exception. */
  abstract void unpack(Unpacker in, int rows);

  /** The length for an array that must reach a row. */
  static int roomFor(int row) {
    return Math.max(16, 2 * Integer.highestOneBit(row));
  }
}
