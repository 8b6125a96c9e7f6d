package org.puzzlemill.solver.puzzles.views;

import java.util.function.IntUnaryOperator;
import java.util.stream.IntStream;
import org.puzzlemill.solver.engine.lattice.Direction;
import org.puzzlemill.solver.engine.lattice.Lattice;

/**
 * The lines that a solution draws on each edge of a lattice: none, one, or for bridges two. There
 * are none outside the lattice.
 */
public record DrawnEdges(Lattice lattice, IntUnaryOperator lines) {
  public int on(int edge) {
    return edge == Lattice.NONE ? 0 : lines.applyAsInt(edge);
  }

  public int count(int... edges) {
    int count = 0;
    for (int edge : edges) {
      count += on(edge);
    }
    return count;
  }

  /** The lines that meet at a point. */
  public int at(int point) {
    return count(lattice.edgesAt(point));
  }

  /** For how many edges a line goes straight on from a point. */
  public int reach(int point, Direction way) {
    int steps = 0;
    while (on(lattice.edge(point, way, steps)) > 0) {
      steps++;
    }
    return steps;
  }

  /** The points that the lines join. */
  public Patches joined() {
    return new Patches(lattice, edge -> on(edge) > 0);
  }

  /** The regions, if the lines are borders across their edges. */
  public Patches parted() {
    return new Patches(lattice, edge -> on(edge) == 0);
  }

  /** Whether no border ends or lies within a region. */
  public boolean areWholeBorders() {
    Patches regions = parted();
    return IntStream.range(0, lattice.edges())
        .allMatch(
            edge ->
                on(edge) == 0
                    || regions.first(lattice.start(edge)) != regions.first(lattice.end(edge)));
  }

  public boolean areOneLoop() {
    for (int point = 0; point < lattice.points(); point++) {
      if ((at(point) & ~2) != 0) {
        return false;
      }
    }
    Patches patches = joined();
    return patches.count(point -> patches.size(point) > 1) == 1;
  }
}
