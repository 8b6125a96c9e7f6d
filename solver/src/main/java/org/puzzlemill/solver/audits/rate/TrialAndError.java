package org.puzzlemill.solver.audits.rate;

import org.puzzlemill.solver.core.Solution;
import org.puzzlemill.solver.engine.limits.Meter;
import org.puzzlemill.solver.puzzles.sudoku.cover.Candidates;
import org.puzzlemill.solver.puzzles.sudoku.cover.Cover;

/**
 * Berthier's trial and error: a candidate goes if assuming it fails by singles, or by trials one
 * level down.
 */
final class TrialAndError {
  private final Meter meter;
  private final Solution solution;
  private final Candidates[] levels = {new Candidates(), new Candidates()};

  /** How many candidates the last call needed the depth 2 for. */
  int removals;

  TrialAndError(Solution solution, Meter meter) {
    this.solution = solution;
    this.meter = meter;
  }

  /** Removes all that it can, to a depth of 1 or 2, and says whether that solves the board. */
  boolean solves(Candidates board, int depth) {
    removals = 0;
    return close(board, depth, true) && board.isSolved();
  }

  /** Goes round until a whole round removes nothing. Returns false on a contradiction. */
  private boolean close(Candidates board, int depth, boolean isTop) {
    boolean isPossible = board.settle() && (depth < 2 || close(board, depth - 1, isTop));
    for (int candidate = 0, quiet = 0;
        depth > 0 && isPossible && quiet < Cover.CANDIDATES && !board.isSolved();
        quiet++) {
      // The solution's own candidates cannot fail.
      if (board.isOpen(candidate) && !(isTop && solution.get(candidate / 9) == candidate % 9 + 1)) {
        meter.spend(Cover.RULES);
        Candidates trial = levels[depth - 1].copy(board);
        trial.place(candidate);
        if (!close(trial, depth - 1, false)) {
          board.remove(candidate);
          removals += depth == 2 ? 1 : 0;
          isPossible = close(board, depth - 1, isTop);
          quiet = 0;
        }
      }
      candidate = (candidate + 1) % Cover.CANDIDATES;
    }
    return isPossible;
  }
}
