package org.puzzlemill.solver.engine.limits;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;

class HeadroomTest {
  /** A search that grows without end, and a bystander that needs a megabyte after each step. */
  static final class Crowd {
    private static final List<byte[]> KEPT = new ArrayList<>();

    public static void main(String[] arguments) {
      Meter meter = new Meter(Deadline.after(Long.MAX_VALUE / 2));
      String allocating = "";
      try {
        while (true) {
          allocating = "search";
          KEPT.add(new byte[100_000]);
          meter.spend(Integer.MAX_VALUE);
          allocating = "bystander";
          KEPT.add(new byte[1_000_000]);
          KEPT.remove(KEPT.size() - 1);
        }
      } catch (OutOfMemoryError e) {
        KEPT.clear();
        System.out.print(allocating);
      }
    }
  }

  @Test
  void theSearchThatFillsTheHeapRunsOutBeforeABystander() throws Exception {
    Process process =
        new ProcessBuilder(
                Path.of(System.getProperty("java.home"), "bin", "java").toString(),
                "-XX:+UseSerialGC",
                "-Xmx64m",
                "-cp",
                System.getProperty("java.class.path"),
                Crowd.class.getName())
            .redirectErrorStream(true)
            .start();

    assertThat(new String(process.getInputStream().readAllBytes(), UTF_8)).endsWith("search");
  }
}
