package org.puzzlemill.benchmarks;

import java.io.IOException;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.puzzlemill.solver.Solver;
import org.puzzlemill.solver.core.Puzzle;
import org.puzzlemill.solver.core.Settings;
import org.puzzlemill.solver.core.Verdict;
import org.puzzlemill.solver.corpus.Batcher;
import org.puzzlemill.solver.sudoku.Sudoku;

/**
 * The solver library against a peer: warm, on one thread, from parsed puzzles to checked results.
 */
final class Kernel {
  private static final List<String> CORPORA =
      List.of(
          "kaggle-1m-head.csv",
          "17-clue.txt",
          "hardest-11plus.txt",
          "top1465.txt",
          "serg-multiple.txt",
          "mixed.csv");

  private Kernel() {}

  static void compare(Bench bench) throws IOException, InterruptedException {
    Solver solver = new Solver(Settings.DEFAULT);
    Map<String, List<Sudoku>> corpora = new LinkedHashMap<>();
    for (String name : CORPORA) {
      List<Sudoku> puzzles = bench.sudokus(name);
      corpora.put(
          name,
          puzzles.subList(0, name.startsWith("hardest") ? 3 * Batcher.CAPACITY : puzzles.size()));
    }
    for (int round = 0; round < 4; round++) {
      corpora.values().forEach(puzzles -> solve(solver, puzzles));
    }
    for (Map.Entry<String, List<Sudoku>> corpus : corpora.entrySet()) {
      List<Sudoku> puzzles = corpus.getValue();
      Peer peer =
          new Peer(bench.peer(), bench.write("puzzles", puzzles.stream().map(Sudoku::line)));
      Comparison comparison = new Comparison();
      for (int round = 0;
          round < Bench.rounds(corpus.getKey().startsWith("hardest") ? 7 : 21);
          round++) {
        Bench.time(peer.process());
        comparison.add(
            1e6 * Bench.time(() -> solve(solver, puzzles)) / puzzles.size(),
            1e6 * peer.solvingSeconds() / puzzles.size());
      }
      Bench.agree(solve(solver, puzzles), peer.verdicts());
      comparison.print(corpus.getKey(), "µs");
    }
  }

  /** In batches of the size that the pipeline uses. */
  static List<Verdict> solve(Solver solver, List<? extends Puzzle> puzzles) {
    List<Verdict> verdicts = new ArrayList<>(puzzles.size());
    for (int first = 0; first < puzzles.size(); first += Batcher.CAPACITY) {
      solver
          .solve(puzzles.subList(first, Math.min(puzzles.size(), first + Batcher.CAPACITY)))
          .forEach(result -> verdicts.add(result.verdict()));
    }
    return verdicts;
  }
}
