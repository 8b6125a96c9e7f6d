package org.puzzlemill.solver.puzzles.picture;

/** Box-drawing characters, by the sum of their arms. */
public final class Joints {
  public static final int UP = 1;
  public static final int LEFT = 2;
  public static final int RIGHT = 4;
  public static final int DOWN = 8;

  private Joints() {}

  /** With no arm, it is a dot. */
  public static char light(int arms) {
    return "·╵╴┘╶└─┴╷│┐┤┌├┬┼".charAt(arms);
  }

  public static char heavy(int arms) {
    return "·╹╸┛╺┗━┻╻┃┓┫┏┣┳╋".charAt(arms);
  }
}
