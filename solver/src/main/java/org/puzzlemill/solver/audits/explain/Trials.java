package org.puzzlemill.solver.audits.explain;

import java.util.List;
import java.util.Optional;
import org.puzzlemill.solver.core.Result;
import org.puzzlemill.solver.core.Solution;
import org.puzzlemill.solver.engine.evidence.Attempt;
import org.puzzlemill.solver.engine.evidence.Setback;
import org.puzzlemill.solver.engine.limits.Deadline;
import org.puzzlemill.solver.puzzles.sudoku.SudokuRules;
import org.puzzlemill.solver.puzzles.sudoku.cover.Guessing;
import org.puzzlemill.solver.sudoku.Boxes;
import org.puzzlemill.solver.sudoku.Grids;
import org.puzzlemill.solver.sudoku.Sudoku;

/** Solves the variations of one Sudoku, all on one clock. */
record Trials(Boxes boxes, Guessing guessing, Deadline deadline) {

  /**
   * All solutions, or so many of them; of a board that is hard or large, two at most. Throws {@link
   * Deadline.Expired} if the time is too short.
   */
  List<Solution> solve(byte[] givens, int most) {
    deadline.check();
    return (boxes.isClassic() ? guessing.solve(givens, most) : Optional.<List<Solution>>empty())
        .orElseGet(() -> prove(givens, Math.min(2, most)));
  }

  boolean isPossible(byte[] givens) {
    return !solve(givens, 1).isEmpty();
  }

  /** The same by the stages of any puzzle, and its checker. */
  List<Solution> prove(byte[] givens, int most) {
    Attempt<Sudoku> attempt = SudokuRules.settle(Sudoku.of(boxes, givens.clone()), most, deadline);
    Result result = attempt.result();
    if (attempt.setback() == Setback.REJECTED) {
      throw new IllegalStateException(result.message());
    }
    return result.solutions();
  }

  /**
   * Of givens without a solution: some that have none either, but have one without any one of them.
   */
  int[] conflict(byte[] givens) {
    Optional<Sudoku.Clash> clash = Sudoku.of(boxes, givens.clone()).clash();
    if (clash.isPresent()) {
      return new int[] {clash.get().firstCell(), clash.get().secondCell()};
    }
    byte[] core = givens;
    for (int cell : Grids.filled(givens)) {
      byte[] fewer = Grids.with(core, cell, 0);
      core = isPossible(fewer) ? core : fewer;
    }
    return Grids.filled(core);
  }
}
