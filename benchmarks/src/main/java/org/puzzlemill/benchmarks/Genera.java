package org.puzzlemill.benchmarks;

import java.io.IOException;
import java.nio.file.Files;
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
import org.puzzlemill.solver.genre.Genre;
import org.puzzlemill.solver.notation.NamedRule;
import org.puzzlemill.solver.pencil.PencilGenre;
import org.puzzlemill.solver.registry.Genres;

/** Genres against cspuz, warm and on one thread. */
final class Genera {
  private Genera() {}

  /**
   * The peer takes a puzzlekit file, and writes each record's id, verdict and milliseconds of
   * solving, with tabs between them. The jigsaws come twice, as no collection of diagonal Sudokus
   * is at hand.
   */
  static void compareKin(Bench bench) throws IOException, InterruptedException {
    for (String genre : List.of("jigsaw", "killer", "samurai", "kenken", "kakuro")) {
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
    for (Genre<?> genre : Genres.ALL) {
      if (genre instanceof PencilGenre<?>) {
        compare(bench, Labels.of(genre.kind()), List.of("--lean"), ReadOptions.NONE);
      }
    }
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
    Comparison comparison = new Comparison();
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

  private static boolean isDecided(String verdict) {
    return !verdict.equals("unknown") && !verdict.equals("solved");
  }
}
