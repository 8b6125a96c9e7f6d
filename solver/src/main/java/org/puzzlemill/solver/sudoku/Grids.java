package org.puzzlemill.solver.sudoku;

import java.util.function.IntUnaryOperator;
import java.util.stream.IntStream;
import org.puzzlemill.solver.core.Internal;
import org.puzzlemill.solver.core.Solution;

/** Boards as a byte for each cell, with 0 for a blank. */
@Internal
public final class Grids {
  private Grids() {}

  public static byte[] of(int cells, IntUnaryOperator digit) {
    byte[] digits = new byte[cells];
    for (int cell = 0; cell < cells; cell++) {
      digits[cell] = (byte) digit.applyAsInt(cell);
    }
    return digits;
  }

  public static byte[] of(Sudoku puzzle) {
    return puzzle.givens().clone();
  }

  public static byte[] of(Solution solution) {
    return of(solution.size(), solution::get);
  }

  /** The cells that have a digit. */
  public static int[] filled(byte[] digits) {
    return IntStream.range(0, digits.length).filter(cell -> digits[cell] != 0).toArray();
  }

  /** A copy with one cell changed. */
  public static byte[] with(byte[] digits, int cell, int digit) {
    byte[] changed = digits.clone();
    changed[cell] = (byte) digit;
    return changed;
  }
}
