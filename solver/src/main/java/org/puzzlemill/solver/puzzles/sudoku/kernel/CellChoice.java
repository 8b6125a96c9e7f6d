package org.puzzlemill.solver.puzzles.sudoku.kernel;

import static org.puzzlemill.solver.puzzles.sudoku.kernel.Grid.high;
import static org.puzzlemill.solver.puzzles.sudoku.kernel.Grid.low;

/**
 * Chooses the cell to branch on: of those with two candidates, the one with the most open peers.
 *
 * <p>Weighing the peers by the candidates that they would lose saves a seventh of the decisions on
 * the hardest puzzles, but costs more per decision than it saves.
 */
final class CellChoice {
  /** By cell: its peers among the low 64 cells, and next to that those among the high 17. */
  private static final long[] PEERS = new long[2 * 128];

  static {
    for (int[] unit : Lanes.UNITS) {
      for (int cell : unit) {
        for (int peer : unit) {
          PEERS[2 * cell + peer / 64] |= peer == cell ? 0 : 1L << peer;
        }
      }
    }
  }

  /**
   * With fewer open cells than this among the low 64, any choice will do, and scoring does not pay.
   */
  private static final int FEW_OPEN = 30;

  private CellChoice() {}

  static int choose(long[] g, int at) {
    long low = low(g, at, Grid.PAIRS_PLANE);
    long lowOpen = ~low(g, at, Grid.FIXED_PLANE);
    if (low != 0 && Long.bitCount(lowOpen) < FEW_OPEN) {
      return Long.numberOfTrailingZeros(low);
    }
    long high = high(g, at, Grid.PAIRS_PLANE) & Grid.HIGH_CELLS;
    long highOpen = ~high(g, at, Grid.FIXED_PLANE) & Grid.HIGH_CELLS;
    if ((low | high) == 0) {
      return withFewestCandidates(g, at);
    }
    return Math.max(best(low, 0, lowOpen, highOpen), best(high, 64, lowOpen, highOpen)) & 127;
  }

  /** The best cell's number in the low seven bits, and its score above them. */
  private static int best(long cells, int firstCell, long lowOpen, long highOpen) {
    int best = 0;
    for (long rest = cells; rest != 0; rest &= rest - 1) {
      int cell = (firstCell + Long.numberOfTrailingZeros(rest)) & 127;
      int score =
          Long.bitCount(PEERS[2 * cell] & lowOpen) + Long.bitCount(PEERS[2 * cell + 1] & highOpen);
      best = Math.max(best, (score << 7) | cell);
    }
    return best;
  }

  private static int withFewestCandidates(long[] grids, int at) {
    int best = Integer.MAX_VALUE;
    for (int cell = 0; cell < 81; cell++) {
      if (Grid.bit(grids, at, Grid.FIXED_PLANE, cell) == 0) {
        best = Math.min(best, (Integer.bitCount(Grid.digitsOf(grids, at, cell)) << 7) | cell);
      }
    }
    return best & 127;
  }
}
