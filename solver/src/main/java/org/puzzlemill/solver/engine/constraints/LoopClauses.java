package org.puzzlemill.solver.engine.constraints;

import java.util.List;
import java.util.stream.Stream;
import org.puzzlemill.solver.core.BadInputException;
import org.puzzlemill.solver.engine.expressions.Edges;
import org.puzzlemill.solver.engine.lattice.Lattice;
import org.puzzlemill.solver.engine.sat.Clauses;
import org.puzzlemill.solver.engine.sat.OrderedInt;

/**
 * Limits the loops among a lattice's used edges, in clauses. Every used edge gets a direction, with
 * at most one leading into a point, and every point gets a height. Along an edge the height grows,
 * unless it falls to zero; so every loop has a point at height zero.
 */
final class LoopClauses {
  /** The clauses grow with the square of the board. */
  private static final int MAX_CELLS = 1_000;

  private LoopClauses() {}

  /**
   * At most one loop, where each point has none or two edges: only one point may be at height zero.
   */
  static void atMostOne(Edges edges, Clauses clauses) {
    clauses.atMostOne(
        heights(edges, true, clauses).stream().mapToInt(OrderedInt::isZero).toArray());
  }

  /** No loop: the height never falls. */
  static void none(Edges edges, Clauses clauses) {
    heights(edges, false, clauses);
  }

  private static List<OrderedInt> heights(Edges edges, boolean mayFall, Clauses clauses) {
    Lattice lattice = edges.lattice();
    if ((lattice.width() - 1) * (lattice.height() - 1) > MAX_CELLS
        || lattice.points() > 2 * MAX_CELLS + 2) {
      throw new BadInputException(
          "the board is over the limit of 1,000 cells for self-contained DIMACS");
    }
    List<OrderedInt> heights =
        Stream.generate(() -> new OrderedInt(lattice.points(), clauses))
            .limit(lattice.points())
            .toList();
    // By edge: it leads to its end, or to its start.
    int[] forward = clauses.newVariables(lattice.edges());
    int[] backward = clauses.newVariables(lattice.edges());
    for (int edge = 0; edge < lattice.edges(); edge++) {
      clauses.exactlyOne(-edges.literal(edge), forward[edge], backward[edge]);
    }
    for (int point = 0; point < lattice.points(); point++) {
      int[] around = lattice.edgesAt(point);
      int[] into = new int[around.length];
      for (int i = 0; i < around.length; i++) {
        into[i] = (lattice.end(around[i]) == point ? forward : backward)[around[i]];
        OrderedInt before = heights.get(lattice.across(around[i], point));
        if (mayFall) {
          before.isBelowUnlessZero(heights.get(point), into[i]);
        } else {
          before.isBelow(heights.get(point), into[i]);
        }
      }
      clauses.atMostOne(into);
    }
    return heights;
  }
}
