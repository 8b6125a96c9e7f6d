package org.puzzlemill.solver.engine.evidence;

import java.time.Duration;
import java.util.EnumMap;
import java.util.Map;
import org.puzzlemill.solver.core.Stage;

/** Adds up the time that each stage takes. */
public final class StageClock {
  private final Map<Stage, Duration> spent = new EnumMap<>(Stage.class);

  /** All time that has gone to some stage. */
  private long nanosGiven;

  /** Work that is timed within the work counts for its own stage alone. */
  public void time(Stage stage, Runnable work) {
    long start = System.nanoTime() - nanosGiven;
    try {
      work.run();
    } finally {
      add(stage, System.nanoTime() - nanosGiven - start);
    }
  }

  public void add(Stage stage, long nanos) {
    nanosGiven += nanos;
    spent.merge(stage, Duration.ofNanos(nanos), Duration::plus);
  }

  /** The times since the last call. */
  public Map<Stage, Duration> take() {
    Map<Stage, Duration> taken = new EnumMap<>(spent);
    spent.clear();
    return taken;
  }
}
