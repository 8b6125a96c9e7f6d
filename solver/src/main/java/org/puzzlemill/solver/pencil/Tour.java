package org.puzzlemill.solver.pencil;

import java.util.Arrays;
import org.puzzlemill.solver.lattice.Lattice;
import org.puzzlemill.solver.lattice.OneLoop;
import org.puzzlemill.solver.model.Connected;
import org.puzzlemill.solver.model.Graph;
import org.puzzlemill.solver.model.Model;
import org.puzzlemill.solver.model.Pace;
import org.puzzlemill.solver.model.Relation;

/**
 * One loop through the middles of cells. The edges of their lattice are the model's first
 * variables.
 */
public final class Tour {
  /** Four edges, and whether their cell is visited. */
  private static final Relation PASSAGE =
      new Relation(5, tuple -> Integer.bitCount(tuple & 15) == 2 * (tuple >> 4));

  /** An edge, and whether the corners on its two sides are inside the loop. */
  private static final Relation CROSSING =
      new Relation(3, tuple -> Integer.bitCount(tuple) % 2 == 0);

  private Tour() {}

  /** With a literal for each cell that says whether the loop visits it. */
  public static void state(Lattice lattice, int[] visited, Model model) {
    model.require(new OneLoop(lattice, lattice.points()));
    for (int cell = 0; cell < visited.length; cell++) {
      int x = cell % lattice.width();
      int y = cell / lattice.width();
      model.require(
          PASSAGE.on(
              lattice.down(x, y - 1) + 1,
              lattice.right(x - 1, y) + 1,
              lattice.right(x, y) + 1,
              lattice.down(x, y) + 1,
              visited[cell]));
    }
    stateSides(lattice, model);
    model.imply(connected(lattice, visited));
  }

  /**
   * The loop crosses any closed line an even number of times. Clauses cannot see that without this.
   */
  private static void stateSides(Lattice lattice, Model model) {
    Lattice corners = new Lattice(lattice.width() - 1, lattice.height() - 1);
    int[] inside = model.newVariables(corners.points());
    for (int edge = 0; edge < lattice.edges(); edge++) {
      int x = lattice.start(edge) % lattice.width();
      int y = lattice.start(edge) / lattice.width();
      int one = corners.point(x, y);
      int other = lattice.isHorizontal(edge) ? corners.point(x, y - 1) : corners.point(x - 1, y);
      model.require(
          CROSSING.on(
              edge + 1,
              one == Lattice.NONE ? 0 : inside[one],
              other == Lattice.NONE ? 0 : inside[other]));
    }
  }

  /**
   * It finds a board that falls apart, where the loop would try each way to close. The nodes are
   * the edges, and then the cells.
   */
  private static Connected connected(Lattice lattice, int[] visited) {
    int edges = lattice.edges();
    int[] literals = new int[edges + visited.length];
    Arrays.setAll(literals, node -> node < edges ? node + 1 : visited[node - edges]);
    return new Connected(
        new Graph(
            literals,
            node ->
                node < edges
                    ? new int[] {edges + lattice.start(node), edges + lattice.end(node)}
                    : lattice.edgesAt(node - edges)),
        Pace.ONCE);
  }
}
