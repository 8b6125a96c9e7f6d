package org.puzzlemill.benchmarks;

import static java.util.stream.Collectors.joining;

import java.io.IOException;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.puzzlemill.formats.read.ReadOptions;
import org.puzzlemill.solver.Solver;
import org.puzzlemill.solver.core.Settings;
import org.puzzlemill.solver.core.Solution;
import org.puzzlemill.solver.core.Verdict;
import org.puzzlemill.solver.engine.stages.Dimacs;
import org.puzzlemill.solver.puzzles.board.Board;
import org.puzzlemill.solver.puzzles.catalog.Genres;
import org.puzzlemill.solver.sudoku.Sudoku;

/** The kinds beyond 9×9 Sudoku against their peers, on one thread. */
final class Kinds {
  private static final int NUMBERLINKS = 468;
  private static final Duration NUMBERLINK_LIMIT = Duration.ofSeconds(2);
  static final int SATISFIABLE = 10;

  private Kinds() {}

  /**
   * One whole solve process, against two calls of a SAT solver for each puzzle: to solve, and to
   * find no other.
   */
  static void largeSudoku(Bench bench) throws IOException, InterruptedException {
    String corpus = "sizes/course-16x16.txt";
    List<ProcessBuilder> calls = new ArrayList<>();
    for (Sudoku puzzle : bench.puzzles(corpus, Sudoku.class, ReadOptions.NONE)) {
      List<String> lines = new ArrayList<>();
      Dimacs.of(Genres.rulesOf(puzzle)).write("sudoku", lines::add);
      calls.add(satCall(bench, calls.size(), lines));
      Solution solution = new Solver(Settings.DEFAULT).solve(puzzle).solutions().get(0);
      lines.replaceAll(
          line ->
              line.startsWith("p cnf")
                  ? Pattern.compile("\\d+$")
                      .matcher(line)
                      .replaceFirst(count -> "" + (Long.parseLong(count.group()) + 1))
                  : line);
      lines.add(
          IntStream.range(0, solution.size())
              .mapToObj(cell -> "-" + (16 * cell + solution.get(cell)))
              .collect(joining(" ", "", " 0")));
      calls.add(satCall(bench, calls.size(), lines));
    }
    Ratios comparison = new Ratios();
    for (int round = 0; round < Bench.rounds(5); round++) {
      long start = System.nanoTime();
      for (int call = 0; call < calls.size(); call++) {
        Bench.agree(calls.get(call).start().waitFor() == SATISFIABLE, call % 2 == 0);
      }
      double theirs = (System.nanoTime() - start) / 1e9;
      comparison.add(
          Bench.time(
              Bench.puzzlemill(
                  "solve", bench.corpus(corpus), "--threads", 1, "--expect", "unique")),
          theirs);
    }
    comparison.print(corpus, "s");
  }

  private static ProcessBuilder satCall(Bench bench, int number, List<String> lines)
      throws IOException {
    return satCall(bench, bench.write(number + ".cnf", lines.stream()));
  }

  static ProcessBuilder satCall(Bench bench, Path clauses) {
    return new ProcessBuilder(bench.peer(), clauses.toString())
        .redirectOutput(ProcessBuilder.Redirect.DISCARD);
  }

  /** A puzzle that a side leaves undecided counts with the whole limit. */
  static void numberlink(Bench bench) throws IOException, InterruptedException {
    List<Board> puzzles =
        bench
            .puzzles("numberlink/puzzlekit.json", Board.class, ReadOptions.NONE)
            .subList(0, NUMBERLINKS);
    Solver solver =
        new Solver(Settings.DEFAULT.with(Settings.TIME_LIMIT, NUMBERLINK_LIMIT.toMillis() + "ms"));
    solver.solve(puzzles.subList(0, 24));
    Map<Integer, Ratios> bySize = new TreeMap<>();
    int oursOpen = 0;
    int theirsOpen = 0;
    for (Board puzzle : puzzles) {
      long start = System.nanoTime();
      Verdict verdict = solver.solve(puzzle).verdict();
      double ours = (System.nanoTime() - start) / 1e6;
      boolean weDecided = verdict != Verdict.SOLVED && verdict != Verdict.UNKNOWN;
      Peer peer = new Peer(bench.peer(), bench.write("puzzle", Stream.of(puzzle.line())));
      boolean theyDecided = peer.endsWithin(NUMBERLINK_LIMIT);
      if (weDecided && theyDecided) {
        Bench.agree(List.of(verdict), peer.verdicts());
      }
      oursOpen += weDecided ? 0 : 1;
      theirsOpen += theyDecided ? 0 : 1;
      int cells = puzzle.lattice().points();
      int side =
          IntStream.of(9, 10, 12, 14, 15, 100)
              .filter(most -> cells <= most * most)
              .findFirst()
              .orElseThrow();
      bySize
          .computeIfAbsent(side, most -> new Ratios())
          .add(ours, theyDecided ? 1e3 * peer.solvingSeconds() : NUMBERLINK_LIMIT.toMillis());
    }
    bySize.forEach(
        (side, comparison) ->
            comparison.print(comparison.size() + " of up to " + side * side + " cells", "ms"));
    System.out.println("| undecided | " + oursOpen + " | " + theirsOpen + " |");
  }
}
