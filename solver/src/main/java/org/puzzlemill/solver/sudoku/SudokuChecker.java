package org.puzzlemill.solver.sudoku;

import java.util.Optional;
import java.util.stream.IntStream;
import org.puzzlemill.solver.core.Solution;

/** The rules of Sudoku, stated without any table or method that a solver uses. */
final class SudokuChecker {
  private SudokuChecker() {}

  static boolean keepsGivensAndUnits(Sudoku puzzle, Solution solution) {
    Boxes boxes = puzzle.boxes();
    int faults = 0;
    for (int cell = 0; cell < solution.size(); cell++) {
      int digit = solution.get(cell);
      int given = puzzle.given(cell);
      faults |= ((digit ^ given) * given) | (digit & ~63);
    }
    // With constant arguments the JIT unrolls the loops, which matters for the classic size alone.
    return faults == 0
        && (boxes.isClassic() ? fillsUnits(solution, 3, 3) : fillsUnits(solution, boxes.rows(), boxes.columns()));
  }

  /** A unit of n cells that shows each of the n digits shows none twice. */
  private static boolean fillsUnits(Solution solution, int boxRows, int boxColumns) {
    int size = boxRows * boxColumns;
    long inEveryUnit = -1;
    for (int unit = 0; unit < size; unit++) {
      int corner = unit / boxRows * boxRows * size + unit % boxRows * boxColumns;
      long row = 0;
      long column = 0;
      long box = 0;
      for (int i = 0; i < size; i++) {
        row |= 1L << solution.get(unit * size + i);
        column |= 1L << solution.get(i * size + unit);
        box |= 1L << solution.get(corner + i / boxColumns * size + i % boxColumns);
      }
      inEveryUnit &= row & column & box;
    }
    return inEveryUnit == (2L << size) - 2;
  }

  static boolean keepsPencilmarks(long[] pencilmarks, Solution solution) {
    return IntStream.range(0, pencilmarks.length)
        .allMatch(cell -> ((pencilmarks[cell] >> (solution.get(cell) - 1)) & 1) == 1);
  }

  static Optional<Sudoku.Clash> findClash(Sudoku puzzle) {
    Boxes boxes = puzzle.boxes();
    int size = boxes.size();
    long[] seen = new long[3 * size];
    for (int row = 0; row < size; row++) {
      int firstBox = 2 * size + row / boxes.rows() * boxes.rows();
      for (int column = 0; column < size; column++) {
        long digit = (1L << puzzle.given(row * size + column)) & ~1L;
        int box = firstBox + column / boxes.columns();
        if (((seen[row] | seen[size + column] | seen[box]) & digit) != 0) {
          return Optional.of(clashAt(puzzle, row, column));
        }
        seen[row] |= digit;
        seen[size + column] |= digit;
        seen[box] |= digit;
      }
    }
    return Optional.empty();
  }

  private static Sudoku.Clash clashAt(Sudoku puzzle, int row, int column) {
    Boxes boxes = puzzle.boxes();
    int cell = row * boxes.size() + column;
    for (int other = 0; ; other++) {
      int otherRow = other / boxes.size();
      int otherColumn = other % boxes.size();
      boolean sameBox =
          otherRow / boxes.rows() == row / boxes.rows() && otherColumn / boxes.columns() == column / boxes.columns();
      String unit = otherRow == row ? "row" : otherColumn == column ? "column" : sameBox ? "box" : "";
      if (puzzle.given(other) == puzzle.given(cell) && !unit.isEmpty()) {
        String cells = name(otherRow, otherColumn) + " and " + name(row, column);
        String digit = puzzle.symbol(puzzle.given(cell));
        return new Sudoku.Clash(other, cell, "the givens at " + cells + " clash: two " + digit + "s in one " + unit);
      }
    }
  }

  private static String name(int row, int column) {
    return "r" + (row + 1) + "c" + (column + 1);
  }
}
