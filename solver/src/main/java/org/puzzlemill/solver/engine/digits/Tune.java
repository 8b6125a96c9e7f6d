package org.puzzlemill.solver.engine.digits;

final class Tune {
  static final int P = Integer.getInteger("P", 1), H = Integer.getInteger("H", 1), K = Integer.getInteger("K", 6), D = Integer.getInteger("D", 4), Q = Integer.getInteger("Q", 0), B = Integer.getInteger("B", 1), R = Integer.getInteger("R", 100), G = Integer.getInteger("G", 100), DE = Integer.getInteger("DE", 2000), X = Integer.getInteger("X", 1), Y = Integer.getInteger("Y", 0), Z = Integer.getInteger("Z", 0), W = Integer.getInteger("W", 0);
}
