package org.puzzlemill.benchmarks;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.io.PrintStream;
import java.lang.management.GarbageCollectorMXBean;
import java.lang.management.ManagementFactory;
import java.lang.management.MemoryUsage;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import org.puzzlemill.cli.Main;
import org.puzzlemill.cli.io.Terminal;

/** The heap that {@code solve} uses up for a puzzle, on all its threads, once the JIT is done. */
final class Allocation {
  private static final int COUNT = 2_000_000;

  private Allocation() {}

  static void measure(Bench bench) throws IOException {
    for (String corpus : List.of("17-clue.txt", "mixed.csv")) {
      Path input = bench.enlarged(corpus, COUNT, 1);
      solve(input, bench.file("out.csv"));
      long before = allocatedBytes();
      solve(input, bench.file("out.csv"));
      System.out.printf(
          Locale.ROOT,
          "| %s | %.0f bytes a puzzle |%n",
          corpus,
          (double) (allocatedBytes() - before) / COUNT);
    }
  }

  private static void solve(Path input, Path output) throws IOException {
    OutputStream nowhere = OutputStream.nullOutputStream();
    Terminal silent =
        new Terminal(
            InputStream.nullInputStream(), nowhere, new PrintStream(nowhere, false, UTF_8), false);
    List<String> words = List.of("solve", input.toString(), "--output", output.toString());
    if (Main.run(words, Map.of(), silent) != 0) {
      throw new IOException(words + " failed");
    }
  }

  /** The serial collector empties its eden, which has a fixed size, whenever that is full. */
  private static long allocatedBytes() {
    MemoryUsage eden =
        ManagementFactory.getMemoryPoolMXBeans().stream()
            .filter(pool -> pool.getName().equals("Eden Space"))
            .findFirst()
            .orElseThrow()
            .getUsage();
    long collections =
        ManagementFactory.getGarbageCollectorMXBeans().stream()
            .mapToLong(GarbageCollectorMXBean::getCollectionCount)
            .sum();
    return collections * eden.getCommitted() + eden.getUsed();
  }
}
