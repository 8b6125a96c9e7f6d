package org.puzzlemill.solver.engine.constraints;

import java.util.Arrays;
import java.util.function.IntPredicate;
import java.util.stream.IntStream;
import org.puzzlemill.solver.engine.expressions.Edges;
import org.puzzlemill.solver.engine.lattice.Direction;
import org.puzzlemill.solver.engine.lattice.Lattice;
import org.puzzlemill.solver.engine.sat.Clauses;

/**
 * The sides by which cells may be joined, and the literal of the border on each. A cell's four are
 * numbered from four times its own number, in the order of the directions.
 */
final class Sides {
  final Lattice lattice;

  /** By side: the cell beyond it, or {@link Lattice#NONE} where nothing can be joined. */
  final int[] beyond;

  final int[] borders;

  /** The test says of an edge whether it may join its cells. */
  Sides(Edges edges, IntPredicate mayJoin) {
    lattice = edges.lattice();
    beyond = new int[4 * lattice.points()];
    borders = new int[beyond.length];
    for (int side = 0; side < beyond.length; side++) {
      int edge = lattice.edge(side / 4, Direction.ALL.get(side % 4), 0);
      boolean isThere = edge != Lattice.NONE && mayJoin.test(edge);
      beyond[side] = isThere ? lattice.across(edge, side / 4) : Lattice.NONE;
      borders[side] = isThere ? edges.literal(edge) : 0;
    }
  }

  /** The same side, as the cell beyond it has it. */
  int opposite(int side) {
    return 4 * beyond[side] + ((side % 4) ^ 1);
  }

  int[] bordersOf(int cell) {
    return Clauses.present(Arrays.copyOfRange(borders, 4 * cell, 4 * cell + 4));
  }

  /** Each that can join two cells, once. */
  IntStream all() {
    return IntStream.range(0, beyond.length).filter(side -> beyond[side] > side / 4);
  }
}
