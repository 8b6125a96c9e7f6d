package org.puzzlemill.benchmarks;

import java.time.Duration;
import java.util.List;
import java.util.Optional;
import java.util.function.IntPredicate;
import org.puzzlemill.solver.core.Solution;
import org.puzzlemill.solver.core.Verdict;
import org.puzzlemill.solver.engine.Attempt;
import org.puzzlemill.solver.lattice.Lattice;
import org.puzzlemill.solver.lattice.Strand;
import org.puzzlemill.solver.sat.Answers;
import org.puzzlemill.solver.sat.Clauses;
import org.puzzlemill.solver.sat.Counts;
import org.puzzlemill.solver.sat.Sat4j;
import org.puzzlemill.solver.slitherlink.Slitherlink;

/**
 * The baseline: the textbook clauses straight into Sat4j, with each stray loop forbidden as it is.
 */
final class PlainSlitherlink extends Answers {
  private final Slitherlink puzzle;
  private final Lattice lattice;

  private PlainSlitherlink(Slitherlink puzzle, Clauses clauses) {
    super(puzzle.answerSize(), clauses);
    this.puzzle = puzzle;
    lattice = puzzle.lattice();
    for (int point = 0; point < lattice.points(); point++) {
      int x = point % lattice.width();
      int y = point / lattice.width();
      Counts.noneOrTwo(variablesOf(lattice.edgesAt(point)), clauses);
      if (x < puzzle.width() && y < puzzle.height() && puzzle.clue(x, y) != Slitherlink.BLANK) {
        Counts.exactly(puzzle.clue(x, y), variablesOf(lattice.square(x, y)), clauses);
      }
    }
    clauses.add(variables);
  }

  static Verdict classify(Slitherlink puzzle) {
    Attempt<Slitherlink> attempt = new Attempt<>(puzzle, 2, Duration.ofHours(1).toNanos());
    Sat4j.search(attempt, clauses -> new PlainSlitherlink(puzzle, clauses));
    return attempt.result().verdict();
  }

  @Override
  public Optional<Solution> examine(IntPredicate model) {
    Optional<Solution> found = Optional.empty();
    for (Strand loop : Strand.all(lattice, read(model))) {
      Solution alone = Strand.toSolution(lattice, List.of(loop));
      found = puzzle.isSolvedBy(alone) ? Optional.of(alone) : found;
      clauses.add(Clauses.negated(variablesOf(loop.edgeArray())));
    }
    return found;
  }
}
