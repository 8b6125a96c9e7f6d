package org.puzzlemill.benchmarks;

import java.io.IOException;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.concurrent.TimeUnit;
import java.util.function.IntFunction;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.puzzlemill.formats.read.ReadOptions;
import org.puzzlemill.solver.cnf.Cnf;
import org.puzzlemill.solver.core.Puzzle;
import org.puzzlemill.solver.core.Settings;
import org.puzzlemill.solver.engine.stages.Dimacs;
import org.puzzlemill.solver.puzzles.catalog.Genres;
import org.puzzlemill.solver.sudoku.Sudoku;

/** Where BP beats SAT. */
final class Guidance {
  private static final String HARD_BOARDS = "sizes/25x25-45-percent.txt";
  private static final int SAMPLES = 10;
  private static final Duration LIMIT = Settings.DEFAULT.get(Settings.TIME_LIMIT);

  private Guidance() {}

  /** A table row for each fraction: the share of each corpus that decimation solves. */
  static void decimation(Bench bench) throws IOException {
    List<List<Sudoku>> corpora =
        List.of(
            bench.sudokus("17-clue.txt"),
            bench.sudokus("top1465.txt"),
            bench.puzzles(HARD_BOARDS, Sudoku.class, ReadOptions.NONE));
    Settings usual =
        Settings.DEFAULT
            .with(Settings.BP, "fractional")
            .with(Settings.START, "boolean")
            .with(Settings.DECIMATE, "true")
            .with(Settings.SAT, "none");
    BpVariants.row("the default", usual, corpora);
    for (String fraction : List.of("0", "0.5", "0.7", "0.8", "0.85", "0.9", "0.95", "1")) {
      BpVariants.row(fraction, usual.with(Settings.FRACTION, fraction), corpora);
    }
  }

  /** Whole processes: the default, Sat4j alone, and another SAT solver that seeks one solution. */
  static void wins(Bench bench) throws IOException, InterruptedException {
    Path boards = bench.corpus(HARD_BOARDS);
    Ratios comparison = new Ratios();
    for (int round = 0; round < Bench.rounds(3); round++) {
      comparison.add(
          Bench.time(Bench.puzzlemill("solve", boards, "--expect", "multiple")),
          Bench.time(
              Bench.puzzlemill(
                  "solve",
                  boards,
                  "--expect",
                  "multiple",
                  "--sat",
                  "sat4j",
                  "--time-limit",
                  "1h")));
    }
    comparison.print(HARD_BOARDS + ", against --sat sat4j", "s");
    race(bench, HARD_BOARDS, bench.puzzles(HARD_BOARDS, Sudoku.class, ReadOptions.NONE));
    race(bench, "36×36 with 45% given", samples(seed -> RandomPuzzles.sudoku(6, 0.45, seed)));
    for (double ratio : List.of(4.2, 4.24)) {
      race(
          bench, "3-SAT at " + ratio, samples(seed -> RandomPuzzles.threeSat(10_000, ratio, seed)));
    }
  }

  private static List<Puzzle> samples(IntFunction<Puzzle> maker) {
    return IntStream.range(0, SAMPLES).mapToObj(maker).toList();
  }

  /** A process for each puzzle and side, with the default limit. */
  private static void race(Bench bench, String name, List<? extends Puzzle> puzzles)
      throws IOException, InterruptedException {
    Score ours = new Score();
    Score theirs = new Score();
    for (Puzzle puzzle : puzzles) {
      Path clauses = dimacs(bench, "race.cnf", puzzle);
      Path own =
          puzzle instanceof Cnf ? clauses : bench.write("race.txt", Stream.of(puzzle.line()));
      ours.run(Bench.puzzlemill("solve", own, "--expect", "multiple"), LIMIT.multipliedBy(2), 0);
      theirs.run(Kinds.satCall(bench, clauses), LIMIT, Kinds.SATISFIABLE);
    }
    System.out.println("| " + name + " | " + ours + " | " + theirs + " |");
  }

  private static Path dimacs(Bench bench, String name, Puzzle puzzle) throws IOException {
    List<String> lines = new ArrayList<>();
    Dimacs.of(Genres.rulesOf(puzzle)).write(name, lines::add);
    return bench.write(name, lines.stream());
  }

  /** How many processes succeeded, and the median time of those. */
  private static final class Score {
    private final List<Double> seconds = new ArrayList<>();
    private int runs;

    void run(ProcessBuilder builder, Duration limit, int success)
        throws IOException, InterruptedException {
      long start = System.nanoTime();
      Process process = builder.start();
      if (process.waitFor(limit.toMillis(), TimeUnit.MILLISECONDS)
          && process.exitValue() == success) {
        seconds.add((System.nanoTime() - start) / 1e9);
      }
      process.destroyForcibly().waitFor();
      runs++;
    }

    @Override
    public String toString() {
      return seconds.size()
          + " of "
          + runs
          + (seconds.isEmpty()
              ? ""
              : String.format(Locale.ROOT, ", %.1f s", Ratios.median(seconds)));
    }
  }
}
