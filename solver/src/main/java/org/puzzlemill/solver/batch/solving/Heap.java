package org.puzzlemill.solver.batch.solving;

import java.util.function.Supplier;

/**
 * Takes turns on the JVM's one heap. Running out of memory in company says nothing about who is to
 * blame, so such work is done again while all others wait.
 *
 * <p>This is a read-write lock that prefers the writer. It is a monitor because that allocates
 * nothing, where the JDK's locks can themselves run out of memory halfway. Turns do not nest. An
 * interrupted thread waits for none, as its work is about to end; it stays interrupted.
 */
public final class Heap {
  // Guarded by the class.
  private static int sharing;
  private static int wishingToBeAlone;
  private static int alone;

  private Heap() {}

  /** Does work that can be repeated: beside others, and alone if that runs out of memory. */
  public static <T> T shareOrRetry(Supplier<T> work) {
    enter();
    try {
      return work.get();
    } catch (OutOfMemoryError e) {
      // Thrown again below, if it is this work's own fault.
    } finally {
      leave();
    }
    takeOver();
    try {
      return work.get();
    } finally {
      handBack();
    }
  }

  /** Starts work beside others. A {@link #leave} must follow. */
  public static synchronized void enter() {
    while (wishingToBeAlone > 0 && !Thread.currentThread().isInterrupted()) {
      awaitChange();
    }
    sharing++;
  }

  public static synchronized void leave() {
    sharing--;
    Heap.class.notifyAll();
  }

  /** Asked within a turn: whether other work has failed during it. */
  static synchronized boolean isContested() {
    return wishingToBeAlone > 0;
  }

  /** Starts work alone. A {@link #handBack} must follow. */
  static synchronized void takeOver() {
    wishingToBeAlone++;
    while (sharing + alone > 0 && !Thread.currentThread().isInterrupted()) {
      awaitChange();
    }
    alone++;
  }

  static synchronized void handBack() {
    alone--;
    wishingToBeAlone--;
    Heap.class.notifyAll();
  }

  @SuppressWarnings("WaitNotInLoop") // Its callers loop.
  private static synchronized void awaitChange() {
    try {
      Heap.class.wait();
    } catch (InterruptedException e) {
      Thread.currentThread().interrupt();
    }
  }
}
