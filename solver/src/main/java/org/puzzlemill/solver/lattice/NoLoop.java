package org.puzzlemill.solver.lattice;

import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.puzzlemill.solver.core.Solution;
import org.puzzlemill.solver.model.Answers;
import org.puzzlemill.solver.model.Unweighted;
import org.puzzlemill.solver.model.Wiring;
import org.puzzlemill.solver.sat.Clauses;

/**
 * The used edges of a lattice, which are the model's first variables, close no loop. BP leaves this
 * rule out, and Sat4j deals with loops as they turn up.
 *
 * @param fills whether every point is on some path
 */
public record NoLoop(Lattice lattice, boolean fills) implements Unweighted {
  @Override
  public void wire(Wiring wiring) {}

  /** Where points may stay empty, a loop is simply left out. Otherwise some path must enter it. */
  @Override
  public Optional<Solution> refine(Solution answer, Clauses clauses) {
    Map<Boolean, List<Strand>> byLoop =
        Strand.all(lattice, answer).stream().collect(Collectors.groupingBy(Strand::isLoop));
    List<Strand> loops = byLoop.getOrDefault(true, List.of());
    if (fills && !loops.isEmpty()) {
      loops.forEach(loop -> clauses.add(Answers.Truths.variablesAt(loop.exits(lattice))));
      return Optional.empty();
    }
    return Optional.of(Strand.toSolution(lattice, byLoop.getOrDefault(false, List.of())));
  }

  @Override
  public void encodeTheRest(Clauses clauses) {
    Loops.none(
        lattice, lattice.points(), IntStream.rangeClosed(1, lattice.edges()).toArray(), clauses);
  }
}
