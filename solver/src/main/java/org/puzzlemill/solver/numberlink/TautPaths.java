package org.puzzlemill.solver.numberlink;

import java.util.Optional;
import org.puzzlemill.solver.core.Solution;
import org.puzzlemill.solver.sat.Clauses;

/**
 * Only the solutions whose paths are pulled taut, which makes the search far smaller. The corner
 * rule is semiexp's idea. Only for the free rule, and for telling none from one from several.
 *
 * <p>Take any solution. While a path passes next to itself, cut it short; while a corner opens
 * downward onto an empty cell, flip it into that cell. Each step makes the paths shorter or lower,
 * so this ends, in a taut solution. Hence there is none without a taut one, and if a taut one is
 * not the only solution, then there is a second taut one, or its last step can be undone: one of
 * its paths can be rerouted while the others stay.
 */
final class TautPaths extends Paths {

  TautPaths(Numberlink puzzle, Clauses clauses) {
    super(puzzle, clauses);
    pullTaut();

    if (isOneHot) {
      forbidTouching();
    }
  }

  /** Neighbours on one path are linked. */
  private void forbidTouching() {
    for (int link = 0; link < variables.length; link++) {
      for (int pair = 0; pair < puzzle.clueCount(); pair++) {
        clauses.add(
            variables[link], -marks[lattice.start(link)][pair], -marks[lattice.end(link)][pair]);
      }
    }
  }

  @Override
  public Optional<Solution> hiddenBehind(Solution solution) {
    return new Detours(lattice, solution).find();
  }
}
