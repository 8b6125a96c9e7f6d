package org.puzzlemill.solver;

import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.puzzlemill.solver.audits.plan.Plan;
import org.puzzlemill.solver.batch.batching.Batcher;
import org.puzzlemill.solver.batch.block.Block;
import org.puzzlemill.solver.batch.corpus.Packing;
import org.puzzlemill.solver.batch.solving.BlockSolver;
import org.puzzlemill.solver.batch.solving.Results;
import org.puzzlemill.solver.core.Kind;
import org.puzzlemill.solver.core.Puzzle;
import org.puzzlemill.solver.core.Result;
import org.puzzlemill.solver.core.Settings;
import org.puzzlemill.solver.core.Unpacker;
import org.puzzlemill.solver.puzzles.catalog.Genres;

/**
 * Classifies puzzles.
 *
 * <pre>{@code
 * Solver solver = new Solver(Settings.DEFAULT);
 * Result result = solver.solve(Sudoku.parse(line));
 * }</pre>
 *
 * <p>Lists of a thousand puzzles or more fill the vector lanes, and are far faster per puzzle. A
 * limit that runs out gives {@code UNKNOWN} or {@code SOLVED}, never an exception; an interrupt
 * acts like one. A solver belongs to one thread at a time and is worth keeping.
 */
public final class Solver {
  private final Settings settings;
  private final Block block = new Block();
  private @Nullable BlockSolver solver;

  public Solver(Settings settings) {
    this.settings = settings;
  }

  public Result solve(Puzzle puzzle) {
    return solve(List.of(puzzle)).get(0);
  }

  /** A result for each puzzle, in the same order. */
  public List<Result> solve(List<? extends Puzzle> puzzles) {
    BlockSolver current = solver != null ? solver : new BlockSolver(new Plan(settings.options()));
    // One that fails halfway is not kept.
    solver = null;
    List<Result> results = new ArrayList<>(puzzles.size());
    for (int first = 0; first < puzzles.size(); first += Batcher.CAPACITY) {
      int end = Math.min(puzzles.size(), first + Batcher.CAPACITY);
      current.solve(Packing.addAll(puzzles.subList(first, end), block.reset(1)));
      results.addAll(Results.of(block));
    }
    solver = current;
    return results;
  }

  /** Reads a puzzle that {@link Puzzle#pack} wrote. */
  public static Puzzle unpack(Kind kind, Unpacker in) {
    return Genres.unpack(kind, in, () -> {});
  }
}
