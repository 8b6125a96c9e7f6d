package org.puzzlemill.solver.engine.constraints;

import java.util.Arrays;
import org.puzzlemill.solver.engine.expressions.BoolGrid;
import org.puzzlemill.solver.engine.lattice.Lattice;
import org.puzzlemill.solver.engine.model.Constraint;
import org.puzzlemill.solver.engine.model.Model;
import org.puzzlemill.solver.engine.sat.Clauses;

/**
 * No two shaded cells share a side, and the other cells hang together.
 *
 * <p>Such cells can part the rest only as a fence from corner to corner, which is a cycle if the
 * outside counts as one more cell. A {@link Forest} on those sees as much as {@link Connected}
 * does, and works only where something has changed.
 */
public record Scattered(BoolGrid shaded) implements Constraint {
  @Override
  public void stateOn(Model model) {
    model.require(shaded.apart());
    int cells = shaded.lattice().points();
    int[] rest = Clauses.negated(shaded.cells().distinctLiteralsOn(model));
    int[] literals = Arrays.copyOf(Clauses.negated(rest), cells + 1);
    literals[cells] = model.newVariable();
    model.add(literals[cells]);
    model.addPropagator(new Forest(new Graph(literals, this::fencePosts)));
    model.addCostlyClauses(
        clauses ->
            new Connected(new Graph(rest, shaded.lattice()::neighbours), Priority.ONCE)
                .encode(clauses));
  }

  /** What a cell touches by its corners. The outside has the number after the last cell. */
  private int[] fencePosts(int node) {
    Lattice lattice = shaded.lattice();
    int outside = lattice.points();
    if (node == outside) {
      int[] rim = new int[2 * outside];
      Arrays.setAll(rim, at -> contacts(at / 2) > at % 2 ? at / 2 : Lattice.NONE);
      return Lattice.existing(rim);
    }
    int x = node % lattice.width();
    int y = node / lattice.width();
    int contacts = contacts(node);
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
  private int contacts(int cell) {
    Lattice lattice = shaded.lattice();
    int x = cell % lattice.width();
    int y = cell / lattice.width();
    int neighbours =
        (x > 0 ? 1 : 0)
            + (y > 0 ? 1 : 0)
            + (x + 1 < lattice.width() ? 1 : 0)
            + (y + 1 < lattice.height() ? 1 : 0);
    boolean isLine = lattice.width() == 1 || lattice.height() == 1;
    return neighbours == 4 ? 0 : isLine && neighbours == 2 ? 2 : 1;
  }
}
