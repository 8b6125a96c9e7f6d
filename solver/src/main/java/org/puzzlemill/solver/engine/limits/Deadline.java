package org.puzzlemill.solver.engine.limits;

/** The moment at which a puzzle's time runs out, on the clock of {@link System#nanoTime}. */
public record Deadline(long nanoTime) {
  /** Unwinds work whose deadline has passed. */
  public static final class Expired extends RuntimeException {
    private static final long serialVersionUID = 1;

    public Expired() {
      super(null, null, false, false);
    }
  }

  public static Deadline after(long nanos) {
    return new Deadline(System.nanoTime() + nanos);
  }

  /** One that only an interrupt ends. */
  public static Deadline never() {
    return after(Long.MAX_VALUE / 2);
  }

  /** An interrupt ends the time early: that is how cancelled work is stopped. */
  public boolean hasPassed() {
    return nanosLeft() == 0;
  }

  public void check() {
    if (hasPassed()) {
      throw new Expired();
    }
  }

  /** Zero once it has passed. */
  public long nanosLeft() {
    return Thread.currentThread().isInterrupted() ? 0 : Math.max(0, nanoTime - System.nanoTime());
  }
}
