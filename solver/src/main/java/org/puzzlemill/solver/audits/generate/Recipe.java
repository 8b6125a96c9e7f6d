package org.puzzlemill.solver.audits.generate;

import java.util.Optional;
import java.util.SplittableRandom;
import org.puzzlemill.solver.core.Puzzle;
import org.puzzlemill.solver.core.Solution;
import org.puzzlemill.solver.engine.limits.Deadline;

/** One way to make puzzles from chance. Any number of threads may use it at once. */
public interface Recipe {
  /** A puzzle, and a solution if it was made from one. */
  record Made(Puzzle puzzle, Optional<Solution> solution) {}

  /**
   * Tells it from every other recipe. It seeds the random numbers, so a change gives other puzzles.
   */
  String name();

  /** Empty if this attempt has missed what was asked for. It may throw {@link Deadline.Expired}. */
  Optional<Made> attempt(SplittableRandom random, Deadline deadline);

  /** After so many tries in a row without a new puzzle, the request cannot be met. */
  default int patience() {
    return 1_000;
  }

  /** So many are worth handing to a thread, and their puzzles fit the heap. */
  default int triesAtOnce() {
    return 1;
  }
}
