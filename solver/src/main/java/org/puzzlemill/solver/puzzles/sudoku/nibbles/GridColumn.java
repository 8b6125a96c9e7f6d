package org.puzzlemill.solver.puzzles.sudoku.nibbles;

/**
 * A column of 9×9 grids, as the kernel reads and writes them. A row's grid starts at {@code row *
 * Nibbles.WORDS}.
 */
public interface GridColumn {
  boolean hasGrid(int row);

  /** The array is good until a row is added. */
  long[] grids();

  /** Gives a row a grid, and returns the array in which the caller fills it in. */
  long[] addGrid(int row);

  void setGrid(int row, long[] source, int at);

  /**
   * Where a row's pencilmarks start in {@link #marks}; -1 if it has none. Bit {@code 81 d + c} of
   * them says that the cell c allows the digit d + 1.
   */
  int marksAt(int row);

  byte[] marks();
}
