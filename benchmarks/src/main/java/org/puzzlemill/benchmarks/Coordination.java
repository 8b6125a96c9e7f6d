package org.puzzlemill.benchmarks;

import io.vertx.core.json.JsonObject;
import java.io.IOException;
import java.io.RandomAccessFile;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.Locale;

/** What a run by splits asks of ingest, the broker and the aggregator. */
final class Coordination {
  private static final int COUNT = 10_000_000;
  private static final int TIMES = 5;
  private static final int BYTES_OF_A_LINE = 82;

  private Coordination() {}

  /**
   * Their CPU time for a puzzle, against an upload to another build. Both have had a run before.
   */
  static void cost(Bench bench) throws IOException, InterruptedException {
    Path input = bench.enlarged("17-clue.txt", COUNT, 1);
    Ratios nanos = new Ratios();
    for (int round = 0; round < Bench.rounds(3); round++) {
      nanos.add(ofSplits(bench, input), ofUpload(bench, input));
    }
    nanos.print("CPU time for a puzzle", "ns");
  }

  private static double ofSplits(Bench bench, Path input) throws IOException, InterruptedException {
    try (Services services = Services.of(bench, Bench.SCRIPT)) {
      services.startWorker();
      services.awaitDone(services.submit(List.of(input), bench.file("cluster/warm")));
      List<Long> before = services.cpuNanos();
      services.awaitDone(
          services.submit(Collections.nCopies(TIMES, input), bench.file("cluster/out")));
      return perPuzzle("by splits", before, services.cpuNanos(), TIMES * COUNT);
    }
  }

  private static double ofUpload(Bench bench, Path input) throws IOException, InterruptedException {
    try (Services services = Services.of(bench, bench.peer())) {
      services.startWorker();
      services.classify(input);
      List<Long> before = services.cpuNanos();
      services.classify(input);
      return perPuzzle("uploaded", before, services.cpuNanos(), COUNT);
    }
  }

  private static double perPuzzle(
      String title, List<Long> before, List<Long> after, double puzzles) {
    double[] each = new double[3];
    Arrays.setAll(each, service -> (after.get(service) - before.get(service)) / puzzles);
    System.out.printf(
        Locale.ROOT,
        "| %s, in ns | broker %.1f | ingest %.1f | aggregator %.1f |%n",
        title,
        each[0],
        each[1],
        each[2]);
    return each[0] + each[1] + each[2];
  }

  /** A billion and a hundred billion puzzles, of which only the first split exists. */
  static void replay(Bench bench) throws IOException, InterruptedException {
    Path input = bench.enlarged("mixed.csv", 2_000_000, 1);
    for (long puzzles : List.of(1_000_000_000L, 100_000_000_000L)) {
      try (RandomAccessFile holes = new RandomAccessFile(input.toFile(), "rw")) {
        holes.setLength(puzzles * BYTES_OF_A_LINE);
      }
      try (Services services = Services.of(bench, Bench.SCRIPT);
          Replayer workers = new Replayer(services.broker())) {
        List<Long> before = services.cpuNanos();
        long start = System.nanoTime();
        String run = services.submit(List.of(input), bench.file("cluster/out"));
        JsonObject done = services.awaitDone(run);
        double seconds = (System.nanoTime() - start) / 1e9;
        perPuzzle("for a part", before, services.cpuNanos(), workers.parts());
        System.out.printf(
            Locale.ROOT,
            "| %,d puzzles | %,d parts | %.1f s | %,.0f parts a second | a worker's thread takes %.2f s for one | store %.1f MB | manifest %.1f MB |%n",
            done.getLong("stored"),
            workers.parts(),
            seconds,
            workers.parts() / seconds,
            workers.secondsOfASplit(),
            Files.size(bench.file("cluster/store.db")) / 1e6,
            Files.size(bench.file("cluster/out/_manifest.json")) / 1e6);
      }
    }
  }
}
