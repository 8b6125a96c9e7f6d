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
  private static final int TIMES = 10;
  private static final int SECONDS_OF_REST = 20;
  private static final int BYTES_OF_A_LINE = 82;

  private Coordination() {}

  /** Their CPU time for a puzzle, against that of an upload. Both have had a run before. */
  static void cost(Bench bench) throws IOException, InterruptedException {
    Path input = bench.enlarged("17-clue.txt", COUNT, 1);
    Ratios nanos = new Ratios();
    Ratios aboveRest = new Ratios();
    for (int round = 0; round < Bench.rounds(3); round++) {
      Cost ours = ofSplits(bench, input);
      Cost theirs = ofUpload(bench, input);
      nanos.add(ours.nanos(), theirs.nanos());
      aboveRest.add(ours.nanosAboveRest(), theirs.nanosAboveRest());
    }
    nanos.print("CPU time for a puzzle", "ns");
    aboveRest.print("without what they take at rest", "ns");
  }

  /**
   * For a puzzle. Three idle JVMs take some CPU time too, however few workers they have to serve.
   */
  private record Cost(double nanos, double nanosAboveRest) {}

  private interface Job {
    void run() throws IOException, InterruptedException;
  }

  private static Cost ofSplits(Bench bench, Path input) throws IOException, InterruptedException {
    try (Services services = Services.of(bench)) {
      Job job =
          () -> {
            bench.remove("cluster/out");
            services.attach(
                services.submit(Collections.nCopies(TIMES, input), bench.file("cluster/out")));
          };
      return measure(services, job, TIMES * COUNT);
    }
  }

  private static Cost ofUpload(Bench bench, Path input) throws IOException, InterruptedException {
    try (Services services = Services.of(bench)) {
      return measure(services, () -> services.classify(input), COUNT);
    }
  }

  private static Cost measure(Services services, Job job, int puzzles)
      throws IOException, InterruptedException {
    services.startWorker();
    job.run();
    List<Long> before = services.cpuNanos();
    long start = System.nanoTime();
    job.run();
    double seconds = (System.nanoTime() - start) / 1e9;
    double nanos = nanosEach("for a puzzle", before, services.cpuNanos(), puzzles);
    Thread.sleep(1000 * SECONDS_OF_REST);
    before = services.cpuNanos();
    Thread.sleep(1000 * SECONDS_OF_REST);
    double atRest = nanosEach("for a second of rest", before, services.cpuNanos(), SECONDS_OF_REST);
    return new Cost(nanos, nanos - atRest * seconds / puzzles);
  }

  private static double nanosEach(String title, List<Long> before, List<Long> after, long count) {
    double[] each = new double[3];
    Arrays.setAll(each, service -> (after.get(service) - before.get(service)) / (double) count);
    System.out.printf(
        Locale.ROOT,
        "| %s, in ns | broker %,.1f | ingest %,.1f | aggregator %,.1f |%n",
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
      try (Services services = Services.of(bench);
          Replayer workers = new Replayer(services.broker())) {
        List<Long> before = services.cpuNanos();
        long start = System.nanoTime();
        String run = services.submit(List.of(input), bench.file("cluster/out"));
        JsonObject done = services.awaitDone(run);
        double seconds = (System.nanoTime() - start) / 1e9;
        nanosEach("for a part", before, services.cpuNanos(), workers.parts());
        System.out.printf(
            Locale.ROOT,
            "| %,d puzzles | %,d parts | %.1f s | %,.0f parts a second | a worker's thread takes %.2f s for one | store %.1f MB | manifest %.1f MB |%n",
            done.getLong("stored"),
            workers.parts(),
            seconds,
            workers.parts() / seconds,
            workers.secondsOfASplit(),
            (bench.file("cluster/store.db").toFile().length()
                    + bench.file("cluster/store.db-wal").toFile().length())
                / 1e6,
            Files.size(bench.file("cluster/out/_manifest.json")) / 1e6);
      }
    }
  }
}
