package org.puzzlemill.solver.puzzles.sudoku.kernel;

import static jdk.incubator.vector.LongVector.fromArray;
import static org.puzzlemill.solver.puzzles.sudoku.kernel.VectorLanes.S;
import static org.puzzlemill.solver.puzzles.sudoku.kernel.VectorLanes.W;

/**
 * Finds where in an array no vector straddles two cache lines, which saves 5 to 10% of the kernel's
 * time. Java does not tell an array's address, and the collector may change it, so each start is
 * tried. A wrong choice costs only that, until the next trial.
 */
final class VectorAlignment {
  private static final int TRIES = 3;
  private static final int ROWS = 256;

  private VectorAlignment() {}

  /** Overwrites the array's first rows. */
  static int bestOrigin(long[] r) {
    int best = 0;
    long least = Long.MAX_VALUE;
    for (int trial = 0; trial < TRIES * W; trial++) {
      long start = System.nanoTime();
      touch(r, trial % W);
      long nanos = System.nanoTime() - start;
      if (nanos < least) {
        least = nanos;
        best = trial % W;
      }
    }
    return best;
  }

  private static void touch(long[] r, int origin) {
    for (int at = origin; at < origin + ROWS * W; at += W) {
      fromArray(S, r, at).intoArray(r, at + ROWS * W);
    }
  }
}
