package org.puzzlemill.solver.engine.expressions;

import org.puzzlemill.solver.engine.lattice.Direction;
import org.puzzlemill.solver.engine.lattice.Lattice;

/**
 * A Boolean variable for each edge of a lattice, numbered in a row from the first. Outside the
 * lattice all are false.
 */
public record Edges(Lattice lattice, int first) {
  /** 0 for {@link Lattice#NONE}. */
  public int literal(int edge) {
    return edge == Lattice.NONE ? 0 : first + edge;
  }

  public int[] literals() {
    return Lattice.line(first, 1, lattice.edges());
  }

  public Bool at(int edge) {
    return edge == Lattice.NONE ? Bool.of(false) : new Bool.Literal(first + edge);
  }

  public Bools at(int[] some) {
    return Bools.of(some.length, i -> at(some[i]));
  }

  public Bools around(int point) {
    return at(lattice.edgesAt(point));
  }

  /** A line runs from a point in a direction, for this many edges at least. */
  public Bool runs(int point, Direction way, int length) {
    return Bools.of(length, steps -> at(lattice.edge(point, way, steps))).all();
  }
}
