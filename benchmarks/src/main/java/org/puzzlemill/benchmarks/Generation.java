package org.puzzlemill.benchmarks;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.SplittableRandom;
import java.util.StringJoiner;
import org.puzzlemill.formats.read.ReadOptions;
import org.puzzlemill.solver.audits.generate.Composing;
import org.puzzlemill.solver.audits.generate.Digging;
import org.puzzlemill.solver.audits.generate.Order;
import org.puzzlemill.solver.audits.generate.Recipe;
import org.puzzlemill.solver.audits.rate.Rate;
import org.puzzlemill.solver.core.Kind;
import org.puzzlemill.solver.core.Options;
import org.puzzlemill.solver.core.Puzzle;
import org.puzzlemill.solver.engine.limits.Deadline;
import org.puzzlemill.solver.puzzles.catalog.Genres;
import org.puzzlemill.solver.puzzles.genre.Genre;

/** Generating and rating, in every genre. */
final class Generation {
  private static final double SECONDS = 2;
  private static final int OF_A_LEVEL = 100;

  /**
   * Tatham's games that are read and have levels: the parameters, and the levels in rising order.
   */
  private static final List<String> GAMES =
      List.of(
          "solo 3x3d t b i a e u",
          "solo 3x3xd t b i a e u",
          "solo 9jd t b i a e u",
          "keen 6d e n h x u",
          "loopy 7x7t0d e n t h",
          "lightup 10x10b20s2d 0 1 2",
          "bridges 10x10i30e10m2d 0 1 2",
          "singles 8x8d e k",
          "pearl 8x8d e t",
          "towers 5d e h x u",
          "unequal 5d t e k x r",
          "unruly 10x10d t e n",
          "dominosa 6d t b h e",
          "tents 10x10d e t",
          "magnets 8x7d e t",
          "slant 8x8d e h",
          "galaxies 7x7d n u");

  private Generation() {}

  /** Unique puzzles of each genre's usual size, on one thread, after a second to warm up. */
  static void measure() {
    for (Genre<?> each : Genres.all()) {
      Options options =
          each.kind() == Kind.VARIANT
              ? new Options(Map.of("rules", "thermometer,arrow"))
              : Options.NONE;
      Genres.boardGenreOf(each.kind())
          .map(genre -> genre.design(Optional.empty(), options))
          .ifPresent(
              design -> {
                Recipe recipe =
                    each.kind() == Kind.SUDOKU
                        ? new Digging(Order.PLAIN, Optional.empty())
                        : new Composing("", design, Order.PLAIN);
                perSecond(recipe, 1);
                System.out.printf(
                    Locale.ROOT,
                    "| %s | %s | %,.1f a second |%n",
                    each.kind().label(),
                    design.size(),
                    perSecond(recipe, SECONDS));
              });
    }
  }

  private static double perSecond(Recipe recipe, double seconds) {
    SplittableRandom random = new SplittableRandom(1);
    long start = System.nanoTime();
    int made = 0;
    while (made < 2 || System.nanoTime() - start < 1e9 * seconds) {
      made += recipe.attempt(random, Deadline.never()).isPresent() ? 1 : 0;
    }
    return 1e9 * made / (System.nanoTime() - start);
  }

  /** The peer is the folder that has his programs, such as {@code sgt-solo}. */
  static void rateTathamsLevels(Bench bench) throws IOException, InterruptedException {
    for (String line : GAMES) {
      List<String> words = List.of(line.split(" ", -1));
      StringJoiner medians =
          new StringJoiner(", ", "| " + words.get(0) + " " + words.get(1) + " | ", " |");
      for (String level : words.subList(2, words.size())) {
        Path ids = bench.file("ids.txt");
        new ProcessBuilder(
                bench.peer() + "/sgt-" + words.get(0),
                "--generate",
                "" + OF_A_LEVEL,
                words.get(1) + level + "#1")
            .redirectOutput(ids.toFile())
            .start()
            .waitFor();
        Path addresses =
            bench.write(
                "addresses",
                Files.readAllLines(ids).stream()
                    .map(id -> "https://example.org/puzzles/js/" + words.get(0) + ".html#" + id));
        double[] all =
            bench.puzzles(addresses.toString(), Puzzle.class, ReadOptions.NONE).stream()
                .mapToDouble(puzzle -> Rate.difficultyOf(puzzle, Deadline.never()))
                .sorted()
                .toArray();
        Bench.agree(all.length, OF_A_LEVEL);
        medians.add(String.format(Locale.ROOT, "%.2f", all[all.length / 2]));
      }
      System.out.println(medians);
    }
  }
}
