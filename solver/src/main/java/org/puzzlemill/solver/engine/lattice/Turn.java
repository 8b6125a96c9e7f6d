package org.puzzlemill.solver.engine.lattice;

import java.util.List;

/**
 * One of a rectangle's eight rotations and reflections: first in its diagonal, and then across and
 * down.
 */
public record Turn(boolean transposes, boolean flipsX, boolean flipsY) {
  public static final Turn NONE = new Turn(false, false, false);
  public static final Turn TRANSPOSE = new Turn(true, false, false);
  public static final List<Turn> ALL =
      List.of(
          NONE,
          new Turn(false, true, false),
          new Turn(false, false, true),
          new Turn(false, true, true),
          TRANSPOSE,
          new Turn(true, true, false),
          new Turn(true, false, true),
          new Turn(true, true, true));

  public Lattice of(Lattice old) {
    return transposes ? new Lattice(/* width= */ old.height(), /* height= */ old.width()) : old;
  }

  /** How far right a step goes once it is turned. */
  public int across(int dx, int dy) {
    return (transposes ? dy : dx) * (flipsX ? -1 : 1);
  }

  public int down(int dx, int dy) {
    return (transposes ? dx : dy) * (flipsY ? -1 : 1);
  }

  /** The old point that comes to stand at a new one. */
  public int source(Lattice old, int point) {
    int width = transposes ? old.height() : old.width();
    int height = old.points() / width;
    int x = flipsX ? width - 1 - point % width : point % width;
    int y = flipsY ? height - 1 - point / width : point / width;
    return transposes ? old.point(y, x) : old.point(x, y);
  }

  /** The old edge that comes to stand at a new one. */
  public int sourceOfEdge(Lattice old, int edge) {
    return old.between(source(old, of(old).start(edge)), source(old, of(old).end(edge)));
  }
}
