package org.puzzlemill.solver.engine;

import java.time.Duration;
import java.util.EnumMap;
import java.util.Map;
import org.puzzlemill.solver.core.Stage;

/** Adds up the time that each stage takes. */
public final class StageClock {
  private final Map<Stage, Duration> spent = new EnumMap<>(Stage.class);

  public void time(Stage stage, Runnable work) {
    long start = System.nanoTime();
    work.run();
    spent.merge(stage, Duration.ofNanos(System.nanoTime() - start), Duration::plus);
  }

  /** The times since the last call. */
  public Map<Stage, Duration> take() {
    Map<Stage, Duration> taken = new EnumMap<>(spent);
    spent.clear();
    return taken;
  }
}
