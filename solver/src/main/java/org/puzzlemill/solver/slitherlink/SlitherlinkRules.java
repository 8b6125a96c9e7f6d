package org.puzzlemill.solver.slitherlink;

import java.util.List;
import java.util.Optional;
import java.util.function.IntConsumer;
import java.util.function.IntPredicate;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.puzzlemill.solver.core.Solution;
import org.puzzlemill.solver.engine.Attempt;
import org.puzzlemill.solver.engine.Deadline;
import org.puzzlemill.solver.lattice.Lattice;
import org.puzzlemill.solver.lattice.Loops;
import org.puzzlemill.solver.lattice.Strand;
import org.puzzlemill.solver.rules.Rules;
import org.puzzlemill.solver.sat.Answers;
import org.puzzlemill.solver.sat.ClauseList;
import org.puzzlemill.solver.sat.Clauses;
import org.puzzlemill.solver.sat.Counts;
import org.puzzlemill.solver.sat.Encoding;

/** Slitherlink as clauses, with a variable for each edge. */
public record SlitherlinkRules(Slitherlink puzzle) implements Rules {

  @Override
  public Encoding state(Clauses clauses) {
    return new Edges(clauses);
  }

  @Override
  public void searchFirst(Attempt<?> attempt, Deadline deadline, IntConsumer proven) {
    ClauseList clauses = new ClauseList(deadline);
    state(clauses);
    new Lookahead(attempt, deadline, puzzle.lattice(), clauses).run(proven);
  }

  @Override
  public Encoding stateInFull(Clauses clauses) {
    Edges edges = new Edges(clauses);
    edges.formOneLoop();
    return edges;
  }

  @Override
  public Stream<String> legend() {
    Lattice lattice = puzzle.lattice();
    return IntStream.range(0, lattice.edges())
        .mapToObj(
            edge ->
                "the loop joins the points "
                    + lattice.name(lattice.start(edge))
                    + " and "
                    + lattice.name(lattice.end(edge)));
  }

  private final class Edges extends Answers {
    private final Lattice lattice = puzzle.lattice();

    Edges(Clauses clauses) {
      super(puzzle.answerSize(), clauses);
      clauses.add(variables);
      for (int y = 0; y < puzzle.height(); y++) {
        for (int x = 0; x < puzzle.width(); x++) {
          if (puzzle.clue(x, y) != Slitherlink.BLANK) {
            Counts.exactly(puzzle.clue(x, y), variablesOf(lattice.square(x, y)), clauses);
          }
        }
      }
      for (int point = 0; point < lattice.points(); point++) {
        if (puzzle.visitsEveryPoint()) {
          Counts.exactly(2, variablesOf(lattice.edgesAt(point)), clauses);
        } else {
          Counts.noneOrTwo(variablesOf(lattice.edgesAt(point)), clauses);
        }
      }
    }

    void formOneLoop() {
      Loops.atMostOne(lattice, puzzle.width() * puzzle.height(), variables, clauses);
    }

    /** Forbids every loop of the model, unless one of them meets all the clues by itself. */
    @Override
    public Optional<Solution> examine(IntPredicate model) {
      Optional<Solution> found = Optional.empty();
      for (Strand loop : Strand.all(lattice, read(model))) {
        Solution alone = Strand.toSolution(lattice, List.of(loop));
        if (puzzle.isSolvedBy(alone)) {
          found = Optional.of(alone);
        } else {
          forbid(alone);
        }
      }
      return found;
    }

    /** No other solution has all of a loop's edges. */
    @Override
    public void forbid(Solution solution) {
      clauses.add(Clauses.negated(variablesOf(solution.truths())));
    }
  }
}
