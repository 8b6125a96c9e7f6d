package org.puzzlemill.solver.batch.corpus;

import java.util.List;
import org.puzzlemill.solver.batch.block.Block;
import org.puzzlemill.solver.batch.block.Boards;
import org.puzzlemill.solver.batch.block.Field;
import org.puzzlemill.solver.batch.block.Numbers;

/**
 * A puzzle's time in all stages.
 *
 * <p>The kernel solves a block's 9×9 Sudokus many at a time, and reading the clock for each would
 * cost more than some of them do. So each gets an equal share of the time of Boolean BP, and a
 * share of the search's time by its decisions. These two rates are the same in every row, and so
 * take no room in a message.
 */
public final class SolveTime {
  public static final Field<Numbers> MILLIS =
      Field.decimal("solve_millis", "The puzzle's time in all stages, without audits.")
          .derivedBy(SolveTime::derive);

  private static final Field<Numbers> OWN =
      Field.whole("own_nanos", "The time of a puzzle that needed more than the kernel.");
  private static final Field<Numbers> SWEEPS =
      Field.whole("sweep_nanos", "A 9×9's share of the kernel's Boolean BP.");
  private static final Field<Numbers> NODE =
      Field.whole("node_nanos", "The kernel's time for a search's root, and for each decision.");

  /** The columns that solving writes. */
  public static final List<Field<?>> STORED = List.of(OWN, SWEEPS, NODE);

  private SolveTime() {}

  public static void putRates(Block block, long sweepNanos, long nodeNanos) {
    block.get(SWEEPS).fill(0, block.size(), sweepNanos, 0);
    block.get(NODE).fill(0, block.size(), nodeNanos, 0);
  }

  /** From then on, the kernel's rates do not count for the row. */
  public static void add(Block block, int row, long nanos) {
    Numbers own = block.get(OWN);
    own.set(row, Math.max(0, own.get(row)) + nanos);
  }

  private static void derive(Block block, Numbers millis) {
    Numbers own = block.get(OWN);
    Numbers sweeps = block.get(SWEEPS);
    Numbers node = block.get(NODE);
    Numbers decisions = block.get(Fields.SAT_DECISIONS);
    Boards puzzles = block.get(Fields.PUZZLE);
    for (int row = 0; row < block.size(); row++) {
      if (!own.isEmpty(row)) {
        millis.set(row, Double.valueOf(own.get(row) / 1e6));
      } else if (puzzles.hasGrid(row) && !sweeps.isEmpty(row)) {
        long nodes = decisions.isEmpty(row) ? 0 : decisions.get(row) + 1;
        millis.set(row, Double.valueOf((sweeps.get(row) + nodes * node.get(row)) / 1e6));
      }
    }
  }
}
