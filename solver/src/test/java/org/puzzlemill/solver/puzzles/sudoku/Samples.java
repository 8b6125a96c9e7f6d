package org.puzzlemill.solver.puzzles.sudoku;

import java.util.List;
import java.util.SplittableRandom;
import java.util.stream.IntStream;
import org.puzzlemill.solver.Solver;
import org.puzzlemill.solver.audits.plan.Plan;
import org.puzzlemill.solver.batch.block.Block;
import org.puzzlemill.solver.batch.corpus.Packing;
import org.puzzlemill.solver.batch.solving.BlockSolver;
import org.puzzlemill.solver.batch.solving.Results;
import org.puzzlemill.solver.core.Result;
import org.puzzlemill.solver.core.Settings;
import org.puzzlemill.solver.core.Verdict;
import org.puzzlemill.solver.engine.bp.Trellis;
import org.puzzlemill.solver.engine.vectors.Twins;
import org.puzzlemill.solver.puzzles.sudoku.kernel.Lanes;
import org.puzzlemill.solver.sudoku.Boxes;
import org.puzzlemill.solver.sudoku.Generator;
import org.puzzlemill.solver.sudoku.Sudoku;
import org.puzzlemill.solver.sudoku.Symmetry;

/** Puzzles for tests, and a backtracker too simple to be wrong. */
public final class Samples {
  public static final Sudoku STANDARD =
      Sudoku.parse(
          "500600902000105308000000500800001020000003000010920800060500004280000000305000070");
  public static final Sudoku MULTIPLE =
      Sudoku.parse(
          "534678900670095348098340567859760403406853790703904856960537084087409635345086079");
  public static final Sudoku UNSAT =
      Sudoku.parse(
          "130070000600195000098000060800060003400803001700020006060000280000419005000080079");
  public static final String SOLUTION =
      "534678912672195348198342567859761423426853791713924856961537284287419635345286179";

  private Samples() {}

  /** 9×9 puzzles of every verdict and of mixed difficulty. */
  public static List<Sudoku> classic(long seed, int count) {
    List<Verdict> verdicts =
        IntStream.range(0, count).mapToObj(i -> Verdict.values()[i % 3]).toList();
    return new Generator(seed, new Solver(Settings.DEFAULT)::solve).generate(verdicts);
  }

  /** Part of a valid grid, in one case of three with a wrong given. */
  public static Sudoku random(Boxes boxes, double shareOfGivens, SplittableRandom random) {
    int size = boxes.size();
    int[] digits = Symmetry.shuffled(size, random);
    byte[] cells = new byte[boxes.cells()];
    for (int cell = 0; cell < cells.length; cell++) {
      int row = cell / size;
      int digit =
          digits[(row % boxes.rows() * boxes.columns() + row / boxes.rows() + cell % size) % size]
              + 1;
      cells[cell] = (byte) (random.nextDouble() < shareOfGivens ? digit : 0);
    }
    if (random.nextInt(3) == 0) {
      cells[random.nextInt(cells.length)] = (byte) random.nextInt(1, size + 1);
    }
    return Sudoku.of(boxes, cells);
  }

  public static int countSolutions(Sudoku puzzle, int limit) {
    return count(puzzle.boxes(), puzzle.candidates(), new boolean[puzzle.answerSize()], limit);
  }

  private static int count(Boxes boxes, long[] candidates, boolean[] placed, int limit) {
    int cell = -1;
    for (int other = 0; other < placed.length; other++) {
      if (!placed[other]
          && (cell < 0 || Long.bitCount(candidates[other]) < Long.bitCount(candidates[cell]))) {
        cell = other;
      }
    }
    if (cell < 0) {
      return 1;
    }
    int found = 0;
    placed[cell] = true;
    for (long digits = candidates[cell]; digits != 0 && found < limit; digits &= digits - 1) {
      long[] next = candidates.clone();
      for (int other = 0; other < next.length; other++) {
        next[other] &= sees(boxes, cell, other) ? ~Long.lowestOneBit(digits) : -1;
      }
      found += count(boxes, next, placed, limit - found);
    }
    placed[cell] = false;
    return found;
  }

  private static boolean sees(Boxes boxes, int a, int b) {
    int n = boxes.size();
    return a / n == b / n
        || a % n == b % n
        || (a / n / boxes.rows() == b / n / boxes.rows()
            && a % n / boxes.columns() == b % n / boxes.columns());
  }

  public static Verdict verdictOf(int solutions) {
    return solutions == 0 ? Verdict.UNSAT : solutions == 1 ? Verdict.UNIQUE : Verdict.MULTIPLE;
  }

  /** Solves on one twin of the kernel and of the trellis, whatever the JIT has done. */
  public static List<Result> solve(List<Sudoku> puzzles, Settings settings, boolean vectors) {
    Block block = Packing.addAll(puzzles, new Block());
    new BlockSolver(
            new Plan(settings.with(Settings.TIME_LIMIT, "5m").options()),
            Twins.only(vectors ? Lanes::vector : Lanes::plain),
            Twins.only(vectors ? Trellis::vector : Trellis::plain))
        .solve(block);
    return Results.of(block);
  }
}
