package org.puzzlemill.solver.batch.classic;

import org.puzzlemill.solver.batch.block.Boards;
import org.puzzlemill.solver.batch.block.ByteList;
import org.puzzlemill.solver.batch.block.Texts;
import org.puzzlemill.solver.core.Internal;
import org.puzzlemill.solver.core.Solution;
import org.puzzlemill.solver.puzzles.sudoku.nibbles.Nibbles;
import org.puzzlemill.solver.sudoku.Boxes;
import org.puzzlemill.solver.sudoku.Grids;
import org.puzzlemill.solver.sudoku.Sudoku;

/**
 * 9×9 Sudokus and their solutions as rows of {@link Boards}. A puzzle's grid has its givens. One
 * that is stated by pencilmarks also has {@value #MARK_BYTES} bytes, in which bit {@code 81 d + c}
 * says that the cell c allows the digit d + 1.
 */
@Internal
public final class Classics {
  public static final int MARK_BYTES = 96;

  private Classics() {}

  public static void put(Sudoku puzzle, Boards column, int row) {
    Nibbles.fromCells(Grids.of(puzzle), column.addGrid(row), row * Nibbles.WORDS);
    if (puzzle.hasPencilmarks()) {
      byte[] marks = new byte[MARK_BYTES];
      long[] candidates = puzzle.candidates();
      for (int cell = 0; cell < 81; cell++) {
        for (long digits = candidates[cell]; digits != 0; digits &= digits - 1) {
          mark(marks, cell, Long.numberOfTrailingZeros(digits));
        }
      }
      column.bytes().set(row, marks);
    }
  }

  /** Its values must be from 0 to 9. */
  public static void put(Solution solution, Boards column, int row) {
    byte[] cells = new byte[81];
    for (int cell = 0; cell < 81; cell++) {
      cells[cell] = (byte) solution.get(cell);
    }
    Nibbles.fromCells(cells, column.addGrid(row), row * Nibbles.WORDS);
  }

  public static Sudoku puzzle(Boards column, int row) {
    Texts marks = column.bytes();
    if (marks.isEmpty(row)) {
      return Sudoku.of(Boxes.CLASSIC, Nibbles.toCells(column.grids(), row * Nibbles.WORDS));
    }
    long[] candidates = new long[81];
    for (int bit = 0; bit < 729; bit++) {
      candidates[bit % 81] |= allows(marks, row, bit % 81, bit / 81) ? 1L << (bit / 81) : 0;
    }
    return Sudoku.ofCandidates(Boxes.CLASSIC, candidates);
  }

  public static Solution solution(Boards column, int row) {
    return new Solution(Nibbles.toCells(column.grids(), row * Nibbles.WORDS));
  }

  /** The digit counts from 0. */
  public static void mark(byte[] marks, int cell, int digit) {
    int bit = 81 * digit + cell;
    marks[bit >> 3] |= (byte) (1 << (bit & 7));
  }

  /** The digit counts from 0. */
  static boolean allows(Texts marks, int row, int cell, int digit) {
    int bit = 81 * digit + cell;
    return ((marks.array()[marks.start(row) + (bit >> 3)] >> (bit & 7)) & 1) == 1;
  }

  /** Adds what {@link Sudoku#line} gives for a puzzle, and {@link Sudoku#format} for a solution. */
  public static void addText(Boards column, int row, ByteList out) {
    Texts marks = column.bytes();
    if (marks.isEmpty(row)) {
      Nibbles.toText(column.grids(), row * Nibbles.WORDS, out.reserve(Nibbles.CELLS), out.size());
      out.advance(Nibbles.CELLS);
      return;
    }
    for (int cell = 0; cell < 81; cell++) {
      for (int digit = 0; digit < 9; digit++) {
        out.add(allows(marks, row, cell, digit) ? (char) ('1' + digit) : '.');
      }
    }
  }
}
