package org.puzzlemill.benchmarks;

import static org.puzzlemill.solver.core.Settings.DEFAULT;

import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.StringJoiner;
import java.util.function.Supplier;
import java.util.stream.IntStream;
import org.puzzlemill.solver.Solver;
import org.puzzlemill.solver.audits.plan.Plan;
import org.puzzlemill.solver.batch.block.Block;
import org.puzzlemill.solver.batch.corpus.Packing;
import org.puzzlemill.solver.batch.solving.BlockSolver;
import org.puzzlemill.solver.batch.solving.Results;
import org.puzzlemill.solver.core.Result;
import org.puzzlemill.solver.core.Settings;
import org.puzzlemill.solver.engine.bp.Trellis;
import org.puzzlemill.solver.engine.vectors.Twins;
import org.puzzlemill.solver.puzzles.sudoku.kernel.Lanes;
import org.puzzlemill.solver.sudoku.Sudoku;

/** The forms of belief propagation against each other, warm and on one thread. */
final class BpVariants {
  private static final int SAMPLE = 200;

  private BpVariants() {}

  static void twins(Bench bench) throws IOException {
    List<Sudoku> puzzles = bench.sudokus("17-clue.txt");
    for (String method : List.of("max-product", "sum-product")) {
      Settings settings = DEFAULT.with(Settings.BP, method).with(Settings.SAT, "none");
      List<Sudoku> some = puzzles.subList(0, 64);
      Bench.agree(onTwin(Trellis::vector, settings, some), onTwin(Trellis::plain, settings, some));
      compare(
          method + ", vector against plain",
          some.size(),
          () -> onTwin(Trellis::vector, settings, some),
          () -> onTwin(Trellis::plain, settings, some));
    }
    List<Sudoku> some = puzzles.subList(0, 2000);
    Solver withBp = new Solver(DEFAULT.with(Settings.SAT, "sat4j"));
    Solver without = new Solver(DEFAULT.with(Settings.SAT, "sat4j").with(Settings.BP, "none"));
    Kernel.solve(withBp, puzzles);
    Bench.agree(Kernel.solve(withBp, some), Kernel.solve(without, some));
    compare(
        "Sat4j with Boolean BP against without",
        some.size(),
        () -> withBp.solve(some),
        () -> without.solve(some));
  }

  private static void compare(String name, int puzzles, Runnable ours, Runnable theirs) {
    Ratios comparison = new Ratios();
    for (int round = 0; round < Bench.rounds(5); round++) {
      comparison.add(1e3 * Bench.time(ours) / puzzles, 1e3 * Bench.time(theirs) / puzzles);
    }
    comparison.print(name, "ms");
  }

  private static List<Result> onTwin(
      Supplier<Trellis> twin, Settings settings, List<Sudoku> puzzles) {
    Block block = Packing.addAll(puzzles, new Block());
    new BlockSolver(new Plan(settings.options()), Lanes.TWINS, Twins.only(twin)).solve(block);
    return Results.of(block);
  }

  /** A table row for each variant: its success rate and cost on a sample of each corpus. */
  static void successRates(Bench bench) throws IOException {
    List<List<Sudoku>> samples = new ArrayList<>();
    for (String name : List.of("17-clue.txt", "top1465.txt", "serg-multiple.txt", "mixed.csv")) {
      List<Sudoku> all = bench.sudokus(name);
      samples.add(
          IntStream.range(0, SAMPLE).mapToObj(i -> all.get(i * (all.size() / SAMPLE))).toList());
    }
    for (String method : List.of("max-product", "sum-product")) {
      Settings published = DEFAULT.with(Settings.BP, method).with(Settings.SAT, "none");
      Settings early = published.with(Settings.EARLY_STOP, "true");
      Settings sequential = early.with(Settings.SCHEDULE, "sequential").with(Settings.DAMPING, "0");
      new Solver(published).solve(samples.get(0));
      row(method + ", as published", published, samples);
      row("and early stop", early, samples);
      row("and sequential, undamped", sequential, samples);
      row(
          "and from Boolean BP, 8 iterations",
          sequential.with(Settings.START, "boolean").with(Settings.MAX_ITERATIONS, "8"),
          samples);
    }
  }

  static void row(String name, Settings settings, List<List<Sudoku>> samples) {
    StringJoiner row = new StringJoiner(" | ", "| ", " |").add(name);
    for (List<Sudoku> sample : samples) {
      List<Result> results = new ArrayList<>();
      double seconds = Bench.time(() -> results.addAll(new Solver(settings).solve(sample)));
      long successes =
          results.stream().filter(result -> result.bp() != null && result.bp().succeeded()).count();
      row.add(
          String.format(
              Locale.ROOT,
              "%.1f%%, %.2f ms",
              100.0 * successes / sample.size(),
              1e3 * seconds / sample.size()));
    }
    System.out.println(row);
  }
}
