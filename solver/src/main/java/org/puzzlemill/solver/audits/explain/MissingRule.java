package org.puzzlemill.solver.audits.explain;

import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;
import org.puzzlemill.solver.core.BadInputException;
import org.puzzlemill.solver.core.Puzzle;
import org.puzzlemill.solver.core.Solution;
import org.puzzlemill.solver.engine.limits.Deadline;
import org.puzzlemill.solver.engine.stages.StageRunner;
import org.puzzlemill.solver.puzzles.catalog.Genres;
import org.puzzlemill.solver.puzzles.notation.NamedRule;
import org.puzzlemill.solver.puzzles.variants.GlobalRules;
import org.puzzlemill.solver.puzzles.variants.VariantBuilder;

/** Looks for the one global rule that a Sudoku's record has left out. */
final class MissingRule {
  private MissingRule() {}

  /** The rules that the stored solution obeys, and under each of which it is the only one. */
  static List<NamedRule> of(Puzzle puzzle, Solution stored, Deadline deadline) {
    if (!VariantBuilder.takes(puzzle.kind()) || !puzzle.isSolvedBy(stored)) {
      return List.of();
    }
    return Stream.of(NamedRule.values())
        .filter(
            rule ->
                stricter(puzzle, rule)
                    .filter(other -> !other.equals(puzzle) && other.isSolvedBy(stored))
                    .filter(
                        other ->
                            StageRunner.settle(other, Genres.rulesOf(other), 2, deadline).found()
                                == 1)
                    .isPresent())
        .toList();
  }

  /** Empty if the board cannot have the rule. */
  private static Optional<Puzzle> stricter(Puzzle puzzle, NamedRule rule) {
    try {
      return Optional.of(GlobalRules.added(puzzle, Set.of(rule)));
    } catch (BadInputException e) {
      return Optional.empty();
    }
  }
}
