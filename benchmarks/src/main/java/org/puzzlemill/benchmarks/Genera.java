package org.puzzlemill.benchmarks;

import java.io.IOException;
import java.nio.file.Files;
import java.util.Collections;
import java.util.List;
import java.util.Locale;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.puzzlemill.formats.read.ReadOptions;
import org.puzzlemill.solver.Solver;
import org.puzzlemill.solver.core.Labels;
import org.puzzlemill.solver.core.Options;
import org.puzzlemill.solver.core.Puzzle;
import org.puzzlemill.solver.core.Result;
import org.puzzlemill.solver.core.Settings;
import org.puzzlemill.solver.core.Stage;
import org.puzzlemill.solver.puzzles.notation.NamedRule;

/** Genres against cspuz, warm and on one thread. */
final class Genera {
  private static final List<String> DIGITS =
      List.of("jigsaw", "killer", "samurai", "kenken", "kakuro");
  private static final List<String> PENCIL =
      List.of(
          "nonogram",
          "akari",
          "hitori",
          "nurikabe",
          "heyawake",
          "starbattle",
          "shikaku",
          "hashi",
          "masyu",
          "yajilin");
  private static final double BUILD_SECONDS = 3;

  private Genera() {}

  /**
   * The peer takes a puzzlekit file, and writes each record's id, verdict and milliseconds of
   * solving, with tabs between them. The jigsaws come twice, as no collection of diagonal Sudokus
   * is at hand.
   */
  static void compareDigitPuzzles(Bench bench) throws IOException, InterruptedException {
    for (String genre : DIGITS) {
      compare(bench, genre, List.of(), ReadOptions.NONE);
    }
    compare(
        bench,
        "jigsaw",
        List.of("--diagonals"),
        ReadOptions.of(Options.NONE.with(NamedRule.OPTION, "diagonal")));
  }

  /**
   * The peer uses its leanest models. A puzzle that a side leaves undecided counts with its 10 s.
   */
  static void comparePencilPuzzles(Bench bench) throws IOException, InterruptedException {
    for (String genre : PENCIL) {
      compare(bench, genre, List.of("--lean"), ReadOptions.NONE);
    }
  }

  /**
   * Whole processes against another build's, on one thread. Each has the puzzles that this build
   * decides, as often as takes it some seconds.
   */
  static void compareBuilds(Bench bench) throws IOException, InterruptedException {
    List<String> corpora =
        Stream.concat(
                Stream.concat(DIGITS.stream(), PENCIL.stream())
                    .map(genre -> "genres/" + genre + ".json"),
                Stream.of("slitherlink/puzzlekit.json", "numberlink/puzzlekit.json"))
            .toList();
    double logarithms = 0;
    for (String corpus : corpora) {
      Solver solver = new Solver(Settings.DEFAULT.with(Settings.TIME_LIMIT, "200ms"));
      List<Puzzle> decided =
          bench.puzzles(corpus, Puzzle.class, ReadOptions.NONE).stream()
              .filter(puzzle -> isDecided(Labels.of(solver.solve(puzzle).verdict())))
              .toList();
      int times = (int) Math.ceil(BUILD_SECONDS / Bench.time(() -> solver.solve(decided)));
      Object[] words = {
        "solve",
        "--threads",
        1,
        bench.write(
            "genre.txt",
            Collections.nCopies(times, decided).stream().flatMap(List::stream).map(Puzzle::line))
      };
      Ratios comparison = new Ratios();
      for (int round = 0; round < Bench.rounds(3); round++) {
        comparison.add(
            Bench.time(Bench.puzzlemill(words)), Bench.time(Bench.script(bench.peer(), words)));
      }
      comparison.print(corpus + " | " + times + " × " + decided.size(), "s");
      logarithms += Math.log(comparison.ratio());
    }
    System.out.printf(
        Locale.ROOT, "| geometric mean | %.2f |%n", Math.exp(logarithms / corpora.size()));
  }

  private static void compare(Bench bench, String genre, List<String> flags, ReadOptions options)
      throws IOException, InterruptedException {
    String corpus = "genres/" + genre + ".json";
    List<Puzzle> puzzles = bench.puzzles(corpus, Puzzle.class, options);
    Solver solver = new Solver(Settings.DEFAULT);
    List<Result> results = solver.solve(puzzles);
    List<Integer> decided =
        IntStream.range(0, puzzles.size())
            .filter(i -> isDecided(Labels.of(results.get(i).verdict())))
            .boxed()
            .toList();
    solver.solve(decided.stream().map(puzzles::get).toList());
    long theirUndecided = 0;
    Ratios comparison = new Ratios();
    for (int round = 0; round < Bench.rounds(3); round++) {
      Object[] words = Stream.concat(Stream.of(bench.corpus(corpus)), flags.stream()).toArray();
      Bench.time(Bench.script(bench.peer(), words).redirectOutput(bench.file("peer.tsv").toFile()));
      List<String[]> theirs =
          Files.readAllLines(bench.file("peer.tsv")).stream()
              .map(line -> line.split("\t", -1))
              .toList();
      Bench.agree(results.size(), theirs.size());
      theirUndecided = theirs.stream().filter(row -> !isDecided(row[1])).count();
      decided.stream()
          .filter(i -> isDecided(theirs.get(i)[1]))
          .forEach(i -> Bench.agree(Labels.of(results.get(i).verdict()), theirs.get(i)[1]));
      comparison.add(
          Bench.time(() -> solver.solve(puzzles)),
          theirs.stream().mapToDouble(row -> Double.parseDouble(row[2])).sum() / 1e3);
    }
    long byBp = results.stream().filter(result -> result.decidedBy() == Stage.BP).count();
    comparison.print(
        String.format(
            Locale.ROOT,
            "%s %s | %d | %.1f%% | %d | %d",
            genre,
            String.join(" ", flags),
            puzzles.size(),
            100.0 * byBp / puzzles.size(),
            puzzles.size() - decided.size(),
            theirUndecided),
        "s");
  }

  static boolean isDecided(String verdict) {
    return !verdict.equals("unknown") && !verdict.equals("solved");
  }
}
