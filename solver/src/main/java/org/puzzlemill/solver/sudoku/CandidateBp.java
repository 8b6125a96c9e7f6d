package org.puzzlemill.solver.sudoku;

import java.util.Arrays;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;
import org.puzzlemill.solver.bp.Matching;
import org.puzzlemill.solver.core.BpReport.Status;
import org.puzzlemill.solver.core.Solution;
import org.puzzlemill.solver.engine.Attempt;
import org.puzzlemill.solver.engine.Deadline;

/** Boolean BP for one Sudoku of any size. It has the kernel's factors, and so its fixed point. */
final class CandidateBp {
  private final Boxes boxes;
  private final long[] candidates;
  private final int[][] units;

  private CandidateBp(Sudoku puzzle) {
    boxes = puzzle.boxes();
    candidates = puzzle.candidates();
    units = boxes.units();
  }

  /**
   * Reports to the attempt, and returns the candidates that are left. Shows them after each round
   * that changed some. If the time runs out, it reports nothing.
   */
  static long[] run(Attempt<Sudoku> attempt, Consumer<long[]> watcher) {
    CandidateBp bp = new CandidateBp(attempt.puzzle());
    attempt.withinTime(deadline -> bp.propagate(attempt, watcher, deadline));
    return bp.candidates;
  }

  private void propagate(Attempt<Sudoku> attempt, Consumer<long[]> watcher, Deadline deadline) {
    for (int rounds = 0; ; rounds++) {
      long[] before = candidates.clone();
      if (!filterUnits() || !filterBands()) {
        watcher.accept(candidates);
        attempt.reportBoolean(Status.REFUTED, rounds + 1, null);
        return;
      }
      if (Arrays.equals(before, candidates)) {
        Solution solution = solution();
        attempt.reportBoolean(solution == null ? Status.UNKNOWN : Status.SOLVED, rounds, solution);
        return;
      }
      watcher.accept(candidates);
      deadline.check();
    }
  }

  private boolean filterUnits() {
    long[] sets = new long[boxes.size()];
    for (int[] unit : units) {
      Arrays.setAll(sets, place -> candidates[unit[place]]);
      if (!Matching.filter(sets)) {
        return false;
      }
      for (int place = 0; place < sets.length; place++) {
        candidates[unit[place]] = sets[place];
      }
    }
    return true;
  }

  private boolean filterBands() {
    int size = boxes.size();
    for (int digit = 0; digit < size; digit++) {
      for (int first = 0;
          first < 2 * size;
          first += first < size ? boxes.rows() : boxes.columns()) {
        if (!filterBand(digit, first, first < size ? boxes.rows() : boxes.columns())) {
          return false;
        }
      }
    }
    return true;
  }

  /** In a band or stack, each line has the digit in a different box. */
  private boolean filterBand(int digit, int firstUnit, int lines) {
    int cellsPerBox = boxes.size() / lines;
    long[] boxesOfLine = new long[lines];
    for (int line = 0; line < lines; line++) {
      for (int place = 0; place < boxes.size(); place++) {
        boxesOfLine[line] |=
            ((candidates[units[firstUnit + line][place]] >> digit) & 1) << (place / cellsPerBox);
      }
    }
    if (!Matching.filter(boxesOfLine)) {
      return false;
    }
    for (int line = 0; line < lines; line++) {
      for (int place = 0; place < boxes.size(); place++) {
        candidates[units[firstUnit + line][place]] &=
            ~(((~boxesOfLine[line] >> (place / cellsPerBox)) & 1) << digit);
      }
    }
    return true;
  }

  private @Nullable Solution solution() {
    byte[] digits = new byte[candidates.length];
    for (int cell = 0; cell < digits.length; cell++) {
      if (Long.bitCount(candidates[cell]) != 1) {
        return null;
      }
      digits[cell] = (byte) (Long.numberOfTrailingZeros(candidates[cell]) + 1);
    }
    return new Solution(digits);
  }
}
