package org.puzzlemill.solver.batch.solving;

import java.time.Duration;
import java.util.Map;
import java.util.function.ToDoubleFunction;
import org.puzzlemill.solver.batch.block.Block;
import org.puzzlemill.solver.batch.classic.ClassicEngine;
import org.puzzlemill.solver.batch.corpus.Fields;
import org.puzzlemill.solver.batch.corpus.SolveTime;
import org.puzzlemill.solver.batch.corpus.Tally;
import org.puzzlemill.solver.core.Kind;
import org.puzzlemill.solver.core.Stage;
import org.puzzlemill.solver.engine.evidence.Attempt;
import org.puzzlemill.solver.engine.evidence.StageClock;
import org.puzzlemill.solver.sudoku.Sudoku;

/** Takes the time off a clock, and books it to kinds of puzzle and to rows. */
final class TimeBook {
  private final StageClock clock;
  private final long nanosAllowed;
  private Tally times = new Tally();

  TimeBook(StageClock clock, long nanosAllowed) {
    this.clock = clock;
    this.nanosAllowed = nanosAllowed;
  }

  /** The time since the last booking is one row's. */
  void bookRow(Block block, int row) {
    SolveTime.add(block, row, take(block.get(Fields.KIND).get(row)));
  }

  /**
   * The time since the last booking is that of some Sudokus, by row, which may have shared lanes.
   */
  void bookSudokus(Block block, Map<Integer, Attempt<Sudoku>> attempts) {
    if (!attempts.isEmpty()) {
      divide(take(Kind.SUDOKU.label()), block, attempts);
    }
  }

  /** The time since the last booking is that of the kernel's rows, of which a few had attempts. */
  void bookKernel(
      Block block, int rows, ClassicEngine.Work work, Map<Integer, Attempt<Sudoku>> attempts) {
    long nodes = work.evidence().nodes(block.size());
    long search = nodes == 0 ? 0 : work.searchNanos();
    long apartFromSearch = take(Kind.SUDOKU.label()) - search;
    long sweeps = attempts.isEmpty() ? apartFromSearch : work.sweepNanos();
    long perRow = Math.round((double) sweeps / rows);
    long perNode = Math.round((double) search / Math.max(1, nodes));
    SolveTime.putRates(block, perRow, perNode);
    attempts
        .keySet()
        .forEach(row -> SolveTime.add(block, row, perRow + perNode * work.evidence().nodesOf(row)));
    divide(apartFromSearch - sweeps, block, attempts);
  }

  /** In proportion to what each attempt has used of its limit. */
  private void divide(long nanos, Block block, Map<Integer, Attempt<Sudoku>> attempts) {
    ToDoubleFunction<Attempt<?>> used = attempt -> 1.0 + nanosAllowed - attempt.nanosLeft();
    double all = attempts.values().stream().mapToDouble(used).sum();
    attempts.forEach(
        (row, attempt) ->
            SolveTime.add(block, row, Math.round(nanos * used.applyAsDouble(attempt) / all)));
  }

  private long take(String kind) {
    long nanos = 0;
    for (Map.Entry<Stage, Duration> spent : clock.take().entrySet()) {
      times.addTime(kind, spent.getKey(), spent.getValue());
      nanos += spent.getValue().toNanos();
    }
    return nanos;
  }

  /** Adds the times by kind and stage since the last call. */
  void moveTo(Tally tally) {
    tally.addTimes(times);
    times = new Tally();
  }
}
