package org.puzzlemill.benchmarks;

import io.vertx.core.json.JsonObject;
import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.concurrent.atomic.AtomicLong;
import java.util.stream.Stream;
import org.puzzlemill.protocol.ServiceLoop;
import org.puzzlemill.solver.core.Labels;
import org.puzzlemill.solver.core.Verdict;

/** Millions of 9×9 Sudokus through whole processes, on all cores. */
record Bulk(Bench bench, Peer first, Peer second) {
  private static final int MILLION = 1_000_000;

  /** Against two peer processes with half of the puzzles each. */
  static void compare(Bench bench) throws IOException, InterruptedException {
    for (String corpus : List.of("17-clue.txt", "mixed.csv", "serg-multiple.txt")) {
      of(bench, corpus, 5 * MILLION).compare("solve", "5 million of " + corpus);
    }
    of(bench, "hardest-11plus.txt", MILLION).compare("solve", "1 million hardest");
    of(bench, "17-clue.txt", 10 * MILLION).compare("run", "10 million 17-clue");
  }

  private static Bulk of(Bench bench, String corpus, int count) throws IOException {
    return new Bulk(
        bench,
        new Peer(bench.peer(), bench.enlarged(corpus, count / 2, 1)),
        new Peer(bench.peer(), bench.enlarged(corpus, count / 2, 2)));
  }

  private void compare(String command, String title) throws IOException, InterruptedException {
    Map<String, Ratios> ratios = new LinkedHashMap<>();
    List<Object> own = List.of(command.equals("run") ? "--results" : "--output", bench.file("out"));
    for (int round = 0; round < Bench.rounds(3); round++) {
      double peer = Bench.time(first.process(), second.process());
      double ours = time(command, own);
      check();
      double brief = time(command, own, "--columns", "puzzle,verdict");

      ratios.computeIfAbsent("the peer", any -> new Ratios()).add(ours, peer);
      ratios.computeIfAbsent("the peer, with two columns", any -> new Ratios()).add(brief, peer);
    }
    ratios.forEach((side, pairs) -> pairs.print(command + ", " + title + ", against " + side, "s"));
  }

  private double time(String command, List<Object> output, Object... more)
      throws IOException, InterruptedException {
    bench.remove("data");
    bench.remove("out");
    List<Object> services =
        command.equals("run") ? List.of("--port", 0, "--data-dir", bench.file("data")) : List.of();
    Stream<Object> words =
        Stream.of(
                List.<Object>of(command, first.input(), second.input()),
                output,
                services,
                List.of(more))
            .flatMap(List::stream);
    // No side is to pay for writing out what the one before it left in the page cache.
    Bench.time(new ProcessBuilder("sync"));
    return Bench.time(Bench.puzzlemill(words.toArray()));
  }

  /** A file must have the peer's verdict in each row. Parts must have as many of each. */
  private void check() throws IOException {
    List<Verdict> expected =
        Stream.concat(first.verdicts().stream(), second.verdicts().stream()).toList();
    if (Files.isDirectory(bench.file("out"))) {
      JsonObject counts =
          new JsonObject(Files.readString(bench.file("out/_manifest.json")))
              .getJsonObject("summary")
              .getJsonObject("verdicts");
      for (Verdict verdict : Verdict.values()) {
        Bench.agree(
            counts.getInteger(Labels.of(verdict), 0), Collections.frequency(expected, verdict));
      }
      return;
    }
    try (Stream<String> rows = Files.lines(bench.file("out"))) {
      Bench.agree(
          rows.skip(1).map(row -> Labels.parse(Verdict.class, row.split(",", 8)[6])).toList(),
          expected);
    }
  }

  /**
   * Ten million puzzles through {@code run}, and the same file ten times over: into parts, and into
   * the store.
   */
  static void scale(Bench bench) throws IOException, InterruptedException {
    for (String corpus : List.of("17-clue.txt", "mixed.csv")) {
      Path input = bench.enlarged(corpus, 10 * MILLION, 1);
      for (int times : List.of(1, 10)) {
        scale(bench, corpus + " into parts", input, times, "--results", bench.file("out"));
      }
    }
    Path input = bench.enlarged("mixed.csv", 10 * MILLION, 1);
    for (int times : List.of(1, 10)) {
      scale(bench, "mixed.csv into the store", input, times);
    }
  }

  private static void scale(Bench bench, String title, Path input, int times, Object... more)
      throws IOException, InterruptedException {
    bench.remove("data");
    bench.remove("out");
    ProcessBuilder job =
        Bench.puzzlemill(
            "run",
            "--port",
            0,
            "--data-dir",
            bench.file("data"),
            "--summary",
            bench.file("summary.json"));
    Stream.of(more).forEach(word -> job.command().add(word.toString()));
    job.command().addAll(Collections.nCopies(times, input.toString()));
    AtomicLong fullest = new AtomicLong();
    ServiceLoop watching =
        ServiceLoop.every(
            Duration.ofSeconds(1),
            "the disk",
            () -> fullest.accumulateAndGet(sizeOf(bench.file("data").toFile()), Math::max));
    try (watching) {
      Processes.printPeak(bench, title + ", " + 10L * MILLION * times, job);
    }
    System.out.printf(
        Locale.ROOT,
        "| its data folder | at most %d MB | at the end %.1f MB | parts %d MB | %s |%n",
        fullest.get() / MILLION,
        sizeOf(bench.file("data").toFile()) / 1e6,
        sizeOf(bench.file("out").toFile()) / MILLION,
        new JsonObject(Files.readString(bench.file("summary.json"))).getJsonObject("verdicts"));
  }

  /** Files may vanish meanwhile. */
  static long sizeOf(File file) {
    File[] inside = file.listFiles();
    return inside == null ? file.length() : Stream.of(inside).mapToLong(Bulk::sizeOf).sum();
  }
}
