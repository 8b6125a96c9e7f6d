package org.puzzlemill.solver.audits.generate;

import java.util.SplittableRandom;

/** What the user asks of each unique puzzle, besides its kind and size. */
public record Order(Mirroring mirroring, Bounds clues, Bounds difficulty) {
  public static final Order PLAIN = new Order(Mirroring.NONE, Bounds.ANY, Bounds.ANY);

  /** A count of clues to aim for; 0 for as few as possible. */
  int drawClues(SplittableRandom random) {
    return clues.isAny() ? 0 : random.nextInt((int) clues.least(), (int) clues.most() + 1);
  }
}
