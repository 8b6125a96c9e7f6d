package org.puzzlemill.solver.sudoku;

import java.util.Optional;
import java.util.stream.IntStream;
import org.puzzlemill.solver.core.Solution;

/** The rules of Sudoku, stated without any table or method that a solver uses. */
final class SudokuChecker {
  private SudokuChecker() {}

  static boolean keepsGivensAndUnits(Sudoku puzzle, Solution solution) {
    return puzzle.boxes().isClassic()
        ? keepsClassicGivens(puzzle, solution) && fillsClassicUnits(solution)
        : IntStream.range(0, solution.size()).allMatch(cell -> keepsGiven(puzzle, solution, cell))
            && fillsUnits(solution, puzzle.boxes().rows(), puzzle.boxes().columns());
  }

  private static boolean keepsGiven(Sudoku puzzle, Solution solution, int cell) {
    int digit = solution.get(cell);
    return digit >= 1
        && digit <= puzzle.boxes().size()
        && (puzzle.given(cell) == 0 || puzzle.given(cell) == digit);
  }

  /** Eight cells at a time, as the plain check would take longer than solving an easy puzzle. */
  private static boolean keepsClassicGivens(Sudoku puzzle, Solution solution) {
    long faults = 0;
    for (int cell = 0; cell < 80; cell += 8) {
      long givens = puzzle.eightGivens(cell);
      long digits = solution.getEight(cell);
      long isGiven = ((givens + 0x0F0F0F0F0F0F0F0FL) >>> 4) & 0x0101010101010101L;
      faults |= ((digits ^ givens) & (isGiven * 0xFF)) | (digits & 0xF0F0F0F0F0F0F0F0L);
    }
    return faults == 0 && keepsGiven(puzzle, solution, 80);
  }

  /**
   * Keeps three sets of digits in a long, 16 bits each: those of three columns, or of a row's
   * thirds.
   */
  private static boolean fillsClassicUnits(Solution solution) {
    long left = 0;
    long middle = 0;
    long right = 0;
    long inEveryUnit = -1;
    for (int band = 0; band < 81; band += 27) {
      long leftBox = 0;
      long middleBox = 0;
      long rightBox = 0;
      for (int row = 0; row < 3; row++) {
        long eight = solution.getEight(band + 9 * row);
        long a = threeSets(eight);
        long b = threeSets(eight >>> 24);
        long c = threeSets(solution.getEight(band + 9 * row + 1) >>> 40);
        inEveryUnit &= union(a | b | c);
        leftBox |= a;
        middleBox |= b;
        rightBox |= c;
      }
      inEveryUnit &= union(leftBox) & union(middleBox) & union(rightBox);
      left |= leftBox;
      middle |= middleBox;
      right |= rightBox;
    }
    return (inEveryUnit & 0xFFFF) == 0x3FE && (left & middle & right) == 0x03FE_03FE_03FEL;
  }

  /** A shift looks at the low six bits of its count only, which here are those of one cell. */
  private static long threeSets(long cells) {
    return (1L << cells) | ((1L << 16) << (cells >>> 8)) | ((1L << 32) << (cells >>> 16));
  }

  private static long union(long threeSets) {
    return threeSets | (threeSets >>> 16) | (threeSets >>> 32);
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
          otherRow / boxes.rows() == row / boxes.rows()
              && otherColumn / boxes.columns() == column / boxes.columns();
      String unit =
          otherRow == row ? "row" : otherColumn == column ? "column" : sameBox ? "box" : "";
      if (puzzle.given(other) == puzzle.given(cell) && !unit.isEmpty()) {
        String cells = name(otherRow, otherColumn) + " and " + name(row, column);
        String digit = puzzle.symbol(puzzle.given(cell));
        return new Sudoku.Clash(
            other, cell, "the givens at " + cells + " clash: two " + digit + "s in one " + unit);
      }
    }
  }

  private static String name(int row, int column) {
    return "r" + (row + 1) + "c" + (column + 1);
  }
}
