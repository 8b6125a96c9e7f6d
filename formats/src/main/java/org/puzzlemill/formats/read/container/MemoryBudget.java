package org.puzzlemill.formats.read.container;

import org.puzzlemill.solver.core.BadInputException;

/**
 * Counts what the reader of one file is about to hold, so that a file is refused before it fills
 * the heap. The limit is a share of the heap, as some sound files cannot be read in less.
 */
public final class MemoryBudget {
  private final long limit = Runtime.getRuntime().maxMemory() / 5 * 2;
  private final String holders;
  private long taken;

  /** {@code holders} is the subject of the refusal, such as "its pages". */
  public MemoryBudget(String holders) {
    this.holders = holders;
  }

  public void take(long bytes) {
    if (bytes > limit - taken) {
      throw new BadInputException(
          "%s need more than the limit of %s MB of memory, which is two fifths of Java's heap"
              .formatted(holders, limit >> 20));
    }
    taken += bytes;
  }

  public void giveBack(long bytes) {
    taken -= bytes;
  }
}
