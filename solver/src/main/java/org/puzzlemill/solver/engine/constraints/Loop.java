package org.puzzlemill.solver.engine.constraints;

import java.util.function.IntPredicate;
import org.puzzlemill.solver.engine.expressions.Bool;
import org.puzzlemill.solver.engine.expressions.BoolGrid;
import org.puzzlemill.solver.engine.expressions.Edges;
import org.puzzlemill.solver.engine.lattice.Lattice;
import org.puzzlemill.solver.engine.model.Constraint;
import org.puzzlemill.solver.engine.model.Factor;
import org.puzzlemill.solver.engine.model.Model;
import org.puzzlemill.solver.engine.tables.Relation;

/** The edges that hold are one loop, which passes exactly the visited points. */
public record Loop(Edges edges, BoolGrid visited) implements Constraint {
  /** Four edges, and whether their point is visited. */
  private static final Relation PASSAGE =
      new Relation(5, tuple -> Integer.bitCount(tuple & 15) == 2 * (tuple >> 4));

  private static final Relation NONE_OR_TWO =
      new Relation(4, tuple -> Integer.bitCount(tuple) == 0 || Integer.bitCount(tuple) == 2);

  /** An edge, and whether the squares on its two sides are inside the loop. */
  private static final Relation CROSSING =
      new Relation(3, tuple -> Integer.bitCount(tuple) % 2 == 0);

  /**
   * A loop that may pass any points. It needs fewer clauses, as it does not say which it passes.
   */
  public static Constraint anywhere(Edges edges) {
    return model -> {
      model.add(edges.literals());
      for (int point = 0; point < edges.lattice().points(); point++) {
        model.require(noneOrTwo(edges, point));
      }
      forbidOthers(edges, model.newVariables(edges.lattice().points()), model);
    };
  }

  /** A line misses a point, or passes through it. */
  public static Factor noneOrTwo(Edges edges, int point) {
    return NONE_OR_TWO.on(literalsAt(edges, point, 4));
  }

  /**
   * The edges above, left of, right of and below a point, at the start of an array of this length.
   */
  private static int[] literalsAt(Edges edges, int point, int length) {
    Lattice lattice = edges.lattice();
    int x = point % lattice.width();
    int y = point / lattice.width();
    int[] literals = new int[length];
    literals[0] = edges.literal(lattice.down(x, y - 1));
    literals[1] = edges.literal(lattice.right(x - 1, y));
    literals[2] = edges.literal(lattice.right(x, y));
    literals[3] = edges.literal(lattice.down(x, y));
    return literals;
  }

  /** A loop that passes the points which the test accepts, and may pass others. */
  public static Constraint through(Edges edges, IntPredicate mustVisit) {
    return model ->
        model.require(
            new Loop(
                edges,
                BoolGrid.of(
                    edges.lattice(),
                    point ->
                        mustVisit.test(point)
                            ? Bool.of(true)
                            : new Bool.Literal(model.newVariable()))));
  }

  @Override
  public void stateOn(Model model) {
    stateWithInside(model);
  }

  /** Returns which of the squares between four points lie inside the loop. */
  public BoolGrid stateWithInside(Model model) {
    int[] points = visited.cells().literalsOn(model);
    model.require(visited.cells().any());
    for (int point = 0; point < points.length; point++) {
      int[] literals = literalsAt(edges, point, 5);
      literals[4] = points[point];
      model.require(PASSAGE.on(literals));
    }
    return forbidOthers(edges, points, model);
  }

  /** The edges form loops already. A point's literal can hold if a loop passes it. */
  private static BoolGrid forbidOthers(Edges edges, int[] points, Model model) {
    BoolGrid inside = stateSides(edges, model);
    model.addPropagator(new Strands(edges));
    // This finds a board that falls apart, where the loop would try each way to close.
    model.addPropagator(new Connected(Graph.of(edges, points), Priority.ONCE));
    model.addCostlyClauses(clauses -> LoopClauses.atMostOne(edges, clauses));
    return inside;
  }

  /**
   * The loop crosses any closed line an even number of times. Clauses cannot see that without this.
   */
  private static BoolGrid stateSides(Edges edges, Model model) {
    Lattice lattice = edges.lattice();
    Lattice squares = new Lattice(lattice.width() - 1, lattice.height() - 1);
    int[] inside = model.newVariables(squares.points());
    for (int edge = 0; edge < lattice.edges(); edge++) {
      int x = lattice.start(edge) % lattice.width();
      int y = lattice.start(edge) / lattice.width();
      int one = squares.point(x, y);
      int other = lattice.isHorizontal(edge) ? squares.point(x, y - 1) : squares.point(x - 1, y);
      model.require(
          CROSSING.on(
              edges.literal(edge),
              one == Lattice.NONE ? 0 : inside[one],
              other == Lattice.NONE ? 0 : inside[other]));
    }
    return BoolGrid.of(squares, square -> new Bool.Literal(inside[square]));
  }
}
