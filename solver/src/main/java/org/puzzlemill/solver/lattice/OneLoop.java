package org.puzzlemill.solver.lattice;

import java.util.List;
import java.util.Optional;
import java.util.function.Predicate;
import java.util.stream.IntStream;
import org.puzzlemill.solver.core.Solution;
import org.puzzlemill.solver.model.Answers;
import org.puzzlemill.solver.model.Explained;
import org.puzzlemill.solver.model.Factor;
import org.puzzlemill.solver.model.Unweighted;
import org.puzzlemill.solver.model.Wiring;
import org.puzzlemill.solver.sat.Clauses;

/**
 * The used edges of a lattice are one loop, on a board of so many cells. The edges are the model's
 * first variables, and other factors give each point none or two of them.
 */
public record OneLoop(Lattice lattice, int cells) implements Unweighted, Explained {
  @Override
  public void wire(Wiring wiring) {
    new Strands(lattice).wire(wiring);
  }

  @Override
  public void encode(Clauses clauses) {
    clauses.add(edges());
  }

  @Override
  public void encodeTheRest(Clauses clauses) {
    Loops.atMostOne(lattice, cells, edges(), clauses);
  }

  private int[] edges() {
    return IntStream.rangeClosed(1, lattice.edges()).toArray();
  }

  /**
   * The same rule, of which Sat4j hears only when its answer has several loops. With the checker.
   */
  public Factor withLazyCuts(Predicate<Solution> isSolution) {
    return new Lazy(this, isSolution);
  }

  private record Lazy(OneLoop loop, Predicate<Solution> isSolution) implements Unweighted {
    @Override
    public void wire(Wiring wiring) {
      loop.wire(wiring);
    }

    @Override
    public void encode(Clauses clauses) {
      loop.encode(clauses);
    }

    @Override
    public void encodeTheRest(Clauses clauses) {
      loop.encodeTheRest(clauses);
    }

    /** Forbids every loop of the answer, unless one of them is a solution by itself. */
    @Override
    public Optional<Solution> refine(Solution answer, Clauses clauses) {
      Optional<Solution> found = Optional.empty();
      for (Strand strand : Strand.all(loop.lattice, answer)) {
        Solution alone = Strand.toSolution(loop.lattice, List.of(strand));
        if (isSolution.test(alone)) {
          found = Optional.of(alone);
        } else {
          clauses.add(Clauses.negated(Answers.Truths.variablesAt(alone.truths())));
        }
      }
      return found;
    }
  }
}
