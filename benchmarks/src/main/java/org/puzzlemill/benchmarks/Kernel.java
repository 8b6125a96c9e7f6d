package org.puzzlemill.benchmarks;

import java.io.IOException;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.puzzlemill.solver.Solver;
import org.puzzlemill.solver.audits.plan.Plan;
import org.puzzlemill.solver.batch.batching.Batcher;
import org.puzzlemill.solver.batch.block.Block;
import org.puzzlemill.solver.batch.corpus.Packing;
import org.puzzlemill.solver.batch.solving.BlockSolver;
import org.puzzlemill.solver.batch.solving.Results;
import org.puzzlemill.solver.core.Options;
import org.puzzlemill.solver.core.Puzzle;
import org.puzzlemill.solver.core.Result;
import org.puzzlemill.solver.core.Verdict;
import org.puzzlemill.solver.sudoku.Sudoku;

/** The kernel against a peer: warm, on one thread, from blocks of puzzles to checked results. */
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
    BlockSolver solver = new BlockSolver(new Plan(Options.NONE));
    Map<String, List<Sudoku>> corpora = new LinkedHashMap<>();
    for (String name : CORPORA) {
      List<Sudoku> puzzles = bench.sudokus(name);
      corpora.put(name, puzzles.subList(0, name.startsWith("hardest") ? 12_288 : puzzles.size()));
    }
    for (int round = 0; round < 4; round++) {
      corpora.values().forEach(puzzles -> time(solver, blocks(puzzles), puzzles));
    }
    for (Map.Entry<String, List<Sudoku>> corpus : corpora.entrySet()) {
      List<Sudoku> puzzles = corpus.getValue();
      Peer peer =
          new Peer(bench.peer(), bench.write("puzzles", puzzles.stream().map(Sudoku::line)));
      List<Block> blocks = blocks(puzzles);
      Ratios comparison = new Ratios();
      for (int round = 0;
          round < Bench.rounds(corpus.getKey().startsWith("hardest") ? 7 : 21);
          round++) {
        Bench.time(peer.process());
        comparison.add(
            1e6 * time(solver, blocks, puzzles) / puzzles.size(),
            1e6 * peer.solvingSeconds() / puzzles.size());
      }
      Bench.agree(
          blocks.stream()
              .flatMap(block -> Results.of(block).stream())
              .map(Result::verdict)
              .toList(),
          peer.verdicts());
      comparison.print(corpus.getKey(), "µs");
    }
  }

  private static List<Block> blocks(List<Sudoku> puzzles) {
    return Stream.generate(Block::new).limit((puzzles.size() - 1) / Batcher.CAPACITY + 1).toList();
  }

  /** Fills the blocks anew, and returns the seconds that it takes to solve them. */
  private static double time(BlockSolver solver, List<Block> blocks, List<Sudoku> puzzles) {
    double seconds = 0;
    int first = 0;
    for (Block block : blocks) {
      int end = Math.min(puzzles.size(), first + Batcher.CAPACITY);
      Packing.addAll(puzzles.subList(first, end), block.reset(1));
      seconds += Bench.time(() -> solver.solve(block));
      first = end;
    }
    return seconds;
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
