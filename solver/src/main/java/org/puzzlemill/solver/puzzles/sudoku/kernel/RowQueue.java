package org.puzzlemill.solver.puzzles.sudoku.kernel;

/** Rows of a block that wait for a step, first in, first out. A row stands in it once at most. */
final class RowQueue {
  private int[] rows = {};
  private int head;
  private int size;

  void reset(int capacity) {
    if (capacity > rows.length) {
      rows = new int[2 * Integer.highestOneBit(capacity)];
    }
    size = 0;
  }

  int size() {
    return size;
  }

  void add(int row) {
    rows[(head + size++) & (rows.length - 1)] = row;
  }

  int take() {
    size--;
    return rows[head++ & (rows.length - 1)];
  }
}
