package org.puzzlemill.benchmarks;

import java.io.IOException;
import java.time.Duration;
import java.util.Locale;

/** The share of a core that {@code serve} takes with nothing to do, as it warms up. */
final class Idle {
  private static final Duration WINDOW = Duration.ofSeconds(30);

  private Idle() {}

  static void measure(Bench bench) throws IOException, InterruptedException {
    try (Victim serve =
        new Victim(bench.file("serve.log"), "serve", "--data-dir", bench.file("data"))) {
      Thread.sleep(WINDOW.toMillis());
      for (int window = 1; window <= Bench.rounds(7); window++) {
        Duration before = serve.cpuTime();
        Thread.sleep(WINDOW.toMillis());
        System.out.printf(
            Locale.ROOT,
            "| from %d s | %.1f%% |%n",
            window * WINDOW.toSeconds(),
            100.0 * serve.cpuTime().minus(before).toMillis() / WINDOW.toMillis());
      }
    }
  }
}
