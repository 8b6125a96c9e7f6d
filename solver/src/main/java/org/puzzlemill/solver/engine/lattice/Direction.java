package org.puzzlemill.solver.engine.lattice;

import java.util.List;

/** A step from a point to one of its four neighbours. */
public enum Direction {
  UP(0, -1),
  DOWN(0, 1),
  LEFT(-1, 0),
  RIGHT(1, 0);

  public static final List<Direction> ALL = List.of(values());

  public final int dx;
  public final int dy;

  Direction(int dx, int dy) {
    this.dx = dx;
    this.dy = dy;
  }

  public Direction opposite() {
    return of(-dx, -dy);
  }

  public Direction turned(Turn turn) {
    return of(turn.across(dx, dy), turn.down(dx, dy));
  }

  private static Direction of(int dx, int dy) {
    return dx == 0 ? (dy < 0 ? UP : DOWN) : dx < 0 ? LEFT : RIGHT;
  }
}
