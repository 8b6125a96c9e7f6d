package org.puzzlemill.benchmarks;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.SplittableRandom;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.puzzlemill.solver.audits.canonical.Canonical;
import org.puzzlemill.solver.sudoku.Sudoku;

/** The analyses: the canonical form warm and on one thread, and the others as whole processes. */
final class Audits {
  private static final int RECORDS = 2_000_000;
  private static final String RATED = "exchange-diabolical.txt";

  private Audits() {}

  static void measure(Bench bench) throws IOException, InterruptedException {
    for (String corpus : List.of("17-clue.txt", "kaggle-1m-head.csv", RATED)) {
      List<Sudoku> puzzles = bench.sudokus(corpus);
      Runnable all = () -> puzzles.forEach(Canonical::of);
      all.run();
      System.out.printf(
          Locale.ROOT,
          "| canonical, %s | %,.0f a second |%n",
          corpus,
          puzzles.size() / Bench.time(all));
    }
    ProcessBuilder duplicates =
        Bench.puzzlemill(
            "solve",
            thinned(bench),
            "--duplicates",
            "--sat",
            "none",
            "--output",
            bench.file("out.csv"));
    duplicates.environment().put("PUZZLEMILL_JAVA_OPTS", "-Xmx256m");
    long start = System.nanoTime();
    // Without a search, some stay undecided.
    Bench.agree(duplicates.start().waitFor(), 1);
    print("--duplicates, " + RECORDS, (System.nanoTime() - start) / 1e9);
    print(
        "--explain --duplicates, mixed.csv",
        Bench.time(
            Bench.puzzlemill(
                "solve", bench.corpus("sudoku/mixed.csv"), "--explain", "--duplicates")));
    rate(bench);
    for (String technique : List.of("pairs", "subsets", "fish", "wings", "chains")) {
      print(
          "generate 50, " + technique,
          Bench.time(
              Bench.puzzlemill(
                  "generate",
                  "--count",
                  50,
                  "--symmetry",
                  "rotational",
                  "--technique",
                  technique)));
    }
  }

  private static void print(String job, double seconds) {
    System.out.printf(Locale.ROOT, "| %s | %.1f s |%n", job, seconds);
  }

  /**
   * Kaggle's puzzles over and over, each time without an eighth of their givens, so that few are
   * the same.
   */
  private static Path thinned(Bench bench) throws IOException {
    SplittableRandom random = new SplittableRandom(1);
    try (Stream<String> lines = Files.lines(bench.enlarged("kaggle-1m-head.csv", RECORDS, 1))) {
      return bench.write(
          "thinned",
          lines.map(
              line -> {
                char[] cells = line.toCharArray();
                random.ints(cells.length / 8, 0, cells.length).forEach(cell -> cells[cell] = '.');
                return new String(cells);
              }));
    }
  }

  /** The corpus's labels end in Sudoku Explainer's rating. */
  private static void rate(Bench bench) throws IOException, InterruptedException {
    double seconds =
        Bench.time(
            Bench.puzzlemill(
                "solve",
                bench.corpus("sudoku/" + RATED),
                "--rate",
                "--threads",
                1,
                "--columns",
                "difficulty,label",
                "--output",
                bench.file("rated.csv")));
    List<String> rows = Files.readAllLines(bench.file("rated.csv")).stream().skip(1).toList();
    double[] ours =
        ranks(
            rows.stream()
                .mapToDouble(row -> Double.parseDouble(row.replaceFirst(",.*", "")))
                .toArray());
    double[] theirs =
        ranks(
            rows.stream()
                .mapToDouble(row -> Double.parseDouble(row.replaceFirst(".* ", "")))
                .toArray());
    System.out.printf(
        Locale.ROOT,
        "| --rate, %s | %,.0f a second | Spearman %.2f |%n",
        RATED,
        rows.size() / seconds,
        dot(ours, theirs) / Math.sqrt(dot(ours, ours) * dot(theirs, theirs)));
  }

  /** Around 0, with one rank for equal values. */
  private static double[] ranks(double[] values) {
    return Arrays.stream(values)
        .map(value -> Arrays.stream(values).map(other -> Math.signum(value - other)).sum())
        .toArray();
  }

  private static double dot(double[] one, double[] other) {
    return IntStream.range(0, one.length).mapToDouble(i -> one[i] * other[i]).sum();
  }
}
