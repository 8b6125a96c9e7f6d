package org.puzzlemill.solver.numberlink;

import java.util.function.IntConsumer;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.puzzlemill.solver.engine.Attempt;
import org.puzzlemill.solver.engine.Deadline;
import org.puzzlemill.solver.lattice.Lattice;
import org.puzzlemill.solver.rules.Rules;
import org.puzzlemill.solver.sat.Clauses;
import org.puzzlemill.solver.sat.Encoding;

/** Numberlink as clauses, with a variable for each link. */
public record NumberlinkRules(Numberlink puzzle) implements Rules {

  @Override
  public Encoding state(Clauses clauses) {
    return new Paths(puzzle, clauses);
  }

  @Override
  public void searchFirst(Attempt<?> attempt, Deadline deadline, IntConsumer proven) {
    if (tautPathsSuffice(attempt.wanted()) && puzzle.lattice().points() <= Sweep.MAX_CELLS) {
      new Sweep(puzzle, attempt, deadline).run();
    }
  }

  private boolean tautPathsSuffice(int wanted) {
    return puzzle.rule() == Numberlink.Rule.FREE && wanted <= 2;
  }

  @Override
  public Encoding stateForSearch(Clauses clauses, int wanted) {
    return tautPathsSuffice(wanted) ? new TautPaths(puzzle, clauses) : state(clauses);
  }

  @Override
  public Encoding stateInFull(Clauses clauses) {
    Paths paths = new Paths(puzzle, clauses);
    paths.formNoLoop();
    return paths;
  }

  @Override
  public Stream<String> legend() {
    Lattice lattice = puzzle.lattice();
    return IntStream.range(0, lattice.edges())
        .mapToObj(
            link ->
                "a path joins the cells "
                    + lattice.name(lattice.start(link))
                    + " and "
                    + lattice.name(lattice.end(link)));
  }
}
