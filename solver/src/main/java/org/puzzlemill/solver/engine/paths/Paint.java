package org.puzzlemill.solver.engine.paths;

import java.util.Arrays;
import java.util.stream.IntStream;
import org.puzzlemill.solver.engine.lattice.Lattice;
import org.puzzlemill.solver.engine.limits.Deadline;
import org.puzzlemill.solver.engine.model.Answers;
import org.puzzlemill.solver.engine.model.Domains;
import org.puzzlemill.solver.engine.model.Model;
import org.puzzlemill.solver.engine.model.Wiring;
import org.puzzlemill.solver.engine.sat.Clauses;

/**
 * Taut paths in the making. Each end's colour runs along the links, and neighbours are linked
 * exactly when their colours agree. Links count from 0 here.
 */
final class Paint {
  private static final int UNPAINTED = 0;

  final Domains domains;
  private final int[] starts;
  private final int[] ends;

  /** By cell: pairs of a link's variable and the cell across it. */
  private final int[][] around;

  /** Where the trailed colours of the cells start. */
  private int colours;

  Paint(Paths paths, Deadline deadline) {
    Lattice lattice = paths.lattice();
    starts = IntStream.range(0, lattice.edges()).map(lattice::start).toArray();
    ends = IntStream.range(0, lattice.edges()).map(lattice::end).toArray();
    around = new int[lattice.points()][];
    Arrays.setAll(
        around,
        cell ->
            Arrays.stream(lattice.edgesAt(cell))
                .flatMap(link -> IntStream.of(link + 1, lattice.across(link, cell)))
                .toArray());
    Degrees degrees = new Degrees(paths);
    Model model = new Model(new Answers.Truths(lattice.edges()), deadline);
    degrees.state(model);
    degrees.pullTaut(model);
    model.addPropagator(wiring -> wire(paths, wiring));
    domains = new Domains(model.finish(), deadline);
  }

  private void wire(Paths paths, Wiring wiring) {
    colours =
        wiring.newTrailed(
            IntStream.range(0, around.length).map(cell -> paths.pair(cell) + 1).toArray());
    int[] links = IntStream.rangeClosed(1, starts.length).toArray();
    wiring.listen(this::hear, links);
    wiring.listen(this::hear, Clauses.negated(links));
    for (int link = 0; link < starts.length; link++) {
      if (paths.isEnd(starts[link]) && paths.isEnd(ends[link])) {
        wiring.addClause(
            paths.pair(starts[link]) == paths.pair(ends[link]) ? link + 1 : -(link + 1));
      }
    }
  }

  boolean isPainted(int cell) {
    return domains.trailed(colours + cell) != UNPAINTED;
  }

  boolean isUsed(int link) {
    return domains.holds(link + 1);
  }

  /** The cell that a path goes on to; the previous one at its end. */
  int next(int cell, int previous) {
    int[] links = around[cell];
    for (int i = 0; i < links.length; i += 2) {
      if (domains.holds(links[i]) && links[i + 1] != previous) {
        return links[i + 1];
      }
    }
    return previous;
  }

  private boolean hear(Domains state, int literal) {
    int link = Math.abs(literal) - 1;
    int first = state.trailed(colours + starts[link]);
    int second = state.trailed(colours + ends[link]);
    if (first == UNPAINTED || second == UNPAINTED) {
      return literal < 0
          || first == second
          || paint(first == UNPAINTED ? starts[link] : ends[link], first + second);
    }
    return (literal > 0) == (first == second);
  }

  private boolean paint(int from, int colour) {
    for (int cell = from, next; cell >= 0; cell = next) {
      domains.setTrailed(colours + cell, colour);
      next = -1;
      int[] links = around[cell];
      for (int i = 0; i < links.length; i += 2) {
        int other = domains.trailed(colours + links[i + 1]);
        if (other == UNPAINTED) {
          next = domains.holds(links[i]) ? links[i + 1] : next;
        } else if (!domains.require(other == colour ? links[i] : -links[i])) {
          return false;
        }
      }
    }
    return true;
  }
}
