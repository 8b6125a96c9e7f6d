package org.puzzlemill.solver.engine.limits;

/**
 * Watches the deadline and the heap for a loop whose steps are too short to read the clock in each.
 * It goes by work and not by steps, as one step may be a million times the size of another. A unit
 * of work is about a look at one literal.
 */
public final class Meter {
  private static final int WORK_BETWEEN_CLOCK_READS = 1 << 14;

  private final Deadline deadline;
  private long work;
  private long earlier;

  public Meter(Deadline deadline) {
    this.deadline = deadline;
  }

  /** Throws {@link Deadline.Expired} soon after the deadline has passed. */
  public void spend(long units) {
    work += units;
    if (work >= WORK_BETWEEN_CLOCK_READS) {
      earlier += work;
      work = 0;
      deadline.check();
      Headroom.keep();
    }
  }

  /** The work so far: a measure of time that is the same on every machine. */
  public long spent() {
    return earlier + work;
  }
}
