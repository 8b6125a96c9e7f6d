package org.puzzlemill.benchmarks;

import java.time.Duration;
import java.util.List;
import java.util.Optional;
import java.util.function.IntPredicate;
import org.puzzlemill.solver.core.Solution;
import org.puzzlemill.solver.core.Verdict;
import org.puzzlemill.solver.engine.constraints.Loop;
import org.puzzlemill.solver.engine.evidence.Attempt;
import org.puzzlemill.solver.engine.expressions.Edges;
import org.puzzlemill.solver.engine.lattice.Lattice;
import org.puzzlemill.solver.engine.limits.Deadline;
import org.puzzlemill.solver.engine.model.Answers;
import org.puzzlemill.solver.engine.model.Count;
import org.puzzlemill.solver.engine.paths.Strand;
import org.puzzlemill.solver.engine.sat.Clauses;
import org.puzzlemill.solver.engine.sat.Encoding;
import org.puzzlemill.solver.engine.sat.Sat4j;
import org.puzzlemill.solver.puzzles.board.Board;
import org.puzzlemill.solver.puzzles.board.Clue;
import org.puzzlemill.solver.puzzles.lines.Slitherlink;

/**
 * The baseline: the textbook clauses straight into Sat4j, with each stray loop forbidden as it is.
 */
final class PlainSlitherlink implements Encoding {
  private final Board puzzle;
  private final Lattice lattice;
  private final Clauses clauses;

  private PlainSlitherlink(Board puzzle, Clauses clauses) {
    int[] variables = clauses.newVariables(puzzle.answerSize());
    this.clauses = clauses;
    this.puzzle = puzzle;
    lattice = puzzle.lattice().corners();
    for (int point = 0; point < lattice.points(); point++) {
      Loop.noneOrTwo(new Edges(lattice, 1), point).encode(clauses);
    }
    for (Clue<Integer> clue : puzzle.clues(Slitherlink.SIDES)) {
      new Count(
              clue.value(),
              clue.value(),
              Answers.Truths.variablesAt(puzzle.lattice().sides(clue.place())))
          .encode(clauses);
    }
    clauses.add(variables);
  }

  static Verdict classify(Board puzzle) {
    Attempt<Board> attempt = new Attempt<>(puzzle, 2, Duration.ofHours(1).toNanos());
    Sat4j.search(
        attempt,
        Deadline.never(),
        clauses -> new PlainSlitherlink(puzzle, clauses),
        Sat4j.Rival.NONE);
    return attempt.result().verdict();
  }

  @Override
  public Optional<Solution> examine(IntPredicate model) {
    Optional<Solution> found = Optional.empty();
    for (Strand loop :
        Strand.all(lattice, Solution.ofTruths(lattice.edges(), edge -> model.test(edge + 1)))) {
      Solution alone = Strand.toSolution(lattice, List.of(loop));
      found = puzzle.isSolvedBy(alone) ? Optional.of(alone) : found;
      clauses.add(Clauses.negated(Answers.Truths.variablesAt(alone.truths())));
    }
    return found;
  }

  /** Its loop is forbidden already. */
  @Override
  public void forbid(Solution solution) {}
}
