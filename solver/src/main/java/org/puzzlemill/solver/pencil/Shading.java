package org.puzzlemill.solver.pencil;

import java.util.Arrays;
import java.util.stream.IntStream;
import org.puzzlemill.solver.lattice.Lattice;
import org.puzzlemill.solver.model.Connected;
import org.puzzlemill.solver.model.Forest;
import org.puzzlemill.solver.model.Graph;
import org.puzzlemill.solver.model.Model;
import org.puzzlemill.solver.model.Pace;
import org.puzzlemill.solver.model.Unweighted;
import org.puzzlemill.solver.model.Wiring;
import org.puzzlemill.solver.sat.Clauses;

/** Rules on shaded cells. A cell's variable is its number and one. */
public final class Shading {
  private Shading() {}

  /**
   * The cells with their sides between them. Each is there if it is shaded, or else if it is not.
   */
  public static Graph cells(Lattice lattice, boolean shaded) {
    int[] literals = new int[lattice.points()];
    Arrays.setAll(literals, cell -> shaded ? cell + 1 : -(cell + 1));
    return new Graph(literals, lattice::neighbours);
  }

  /** No two shaded cells share a side. Their variables follow so many others. */
  public static void keepApart(Lattice lattice, int before, Model model) {
    for (int edge = 0; edge < lattice.edges(); edge++) {
      model.add(-(before + lattice.start(edge) + 1), -(before + lattice.end(edge) + 1));
    }
  }

  /** No two shaded cells share a side, and the rest hang together. */
  public static void scatter(Lattice lattice, Model model) {
    keepApart(lattice, 0, model);
    int[] literals = new int[lattice.points() + 1];
    Arrays.setAll(literals, cell -> cell < lattice.points() ? cell + 1 : model.truth());
    model.require(new Unfenced(lattice));
    model.imply(new Forest(new Graph(literals, node -> fencePosts(lattice, node))));
  }

  /**
   * Shaded cells that share no side can part the rest only as a fence from corner to corner, which
   * is a cycle if the outside counts as one more. A {@link Forest} on those sees as much as {@link
   * Connected} does, and works only where something has changed. So this serves {@code cnf} alone.
   */
  private record Unfenced(Lattice lattice) implements Unweighted {
    @Override
    public void wire(Wiring wiring) {}

    @Override
    public void encodeTheRest(Clauses clauses) {
      new Connected(cells(lattice, false), Pace.ONCE).encodeTheRest(clauses);
    }
  }

  /** What a cell touches by its corners. The outside has the number after the last cell. */
  private static int[] fencePosts(Lattice lattice, int node) {
    int outside = lattice.points();
    if (node == outside) {
      return IntStream.range(0, outside)
          .flatMap(cell -> IntStream.range(0, contacts(lattice, cell)).map(any -> cell))
          .toArray();
    }
    int x = node % lattice.width();
    int y = node / lattice.width();
    int contacts = contacts(lattice, node);
    return Lattice.existing(
        lattice.point(x - 1, y - 1),
        lattice.point(x + 1, y - 1),
        lattice.point(x - 1, y + 1),
        lattice.point(x + 1, y + 1),
        contacts > 0 ? outside : Lattice.NONE,
        contacts > 1 ? outside : Lattice.NONE);
  }

  /**
   * In how many separate stretches a cell borders on the outside: two within a board of one line.
   */
  private static int contacts(Lattice lattice, int cell) {
    int neighbours = lattice.neighbours(cell).length;
    boolean isLine = lattice.width() == 1 || lattice.height() == 1;
    return neighbours == 4 ? 0 : isLine && neighbours == 2 ? 2 : 1;
  }
}
