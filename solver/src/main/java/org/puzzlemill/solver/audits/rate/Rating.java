package org.puzzlemill.solver.audits.rate;

import org.puzzlemill.solver.audits.canonical.Canonical;
import org.puzzlemill.solver.core.Solution;
import org.puzzlemill.solver.engine.limits.Deadline;
import org.puzzlemill.solver.engine.limits.Meter;
import org.puzzlemill.solver.puzzles.sudoku.SudokuRules;
import org.puzzlemill.solver.puzzles.sudoku.cover.Guessing;
import org.puzzlemill.solver.sudoku.Grids;
import org.puzzlemill.solver.sudoku.Sudoku;

/**
 * A level, and a number whose whole part is that level's, from 1. Its hundredths order the puzzles
 * within it.
 */
public record Rating(Technique technique, double difficulty) {
  @SuppressWarnings("EnumOrdinal") // The ladder's order is the scale.
  static Rating of(Technique technique, int hundredths) {
    return new Rating(technique, (100 * (technique.ordinal() + 1) + hundredths) / 100.0);
  }

  /**
   * Of a unique 9×9. The canonical form is what is rated, so that no order of steps can tell two
   * equal puzzles apart. Throws {@link Deadline.Expired} once the deadline has passed.
   */
  public static Rating of(Sudoku puzzle, Guessing guessing, Deadline deadline) {
    Sudoku form = (Sudoku) Canonical.of(puzzle);
    byte[] givens = Grids.of(form);
    Solution solution =
        guessing
            .solve(givens, 1)
            .orElseGet(() -> SudokuRules.settle(form, 1, deadline).solutions())
            .get(0);
    return new Ladder(givens).rate(solution, new Meter(deadline));
  }
}
