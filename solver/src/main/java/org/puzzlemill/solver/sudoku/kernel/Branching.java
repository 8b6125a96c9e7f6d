package org.puzzlemill.solver.sudoku.kernel;

/**
 * Chooses the cell to branch on: of those with two candidates, the one with the most open peers.
 *
 * <p>Weighing the peers by the candidates that they would lose saves a seventh of the decisions on
 * the hardest puzzles, but costs more per decision than it saves.
 */
final class Branching {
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

  /** With more pairs than this, any choice sets off a long chain, and scoring them does not pay. */
  private static final int PLENTY_OF_PAIRS = 10;

  private Branching() {}

  static int choose(Grid grid) {
    long lowOpen = ~grid.low(Grid.FIXED_PLANE);
    long highOpen = ~grid.high(Grid.FIXED_PLANE) & Grid.HIGH_CELLS;
    long low = lowOpen & ~withThreeOrMore(grid, 0);
    long high = highOpen & ~withThreeOrMore(grid, 64);
    if ((low | high) == 0) {
      return withFewestCandidates(grid);
    }
    if (Long.bitCount(low) > PLENTY_OF_PAIRS) {
      return Long.numberOfTrailingZeros(low);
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

  /** Adds up the nine planes with full adders, three at a time, for 64 cells from this one on. */
  private static long withThreeOrMore(Grid grid, int cell) {
    long a = grid.bitsFrom(cell);
    long b = grid.bitsFrom(cell + 81);
    long c = grid.bitsFrom(cell + 2 * 81);
    long d = grid.bitsFrom(cell + 3 * 81);
    long e = grid.bitsFrom(cell + 4 * 81);
    long f = grid.bitsFrom(cell + 5 * 81);
    long g = grid.bitsFrom(cell + 6 * 81);
    long h = grid.bitsFrom(cell + 7 * 81);
    long i = grid.bitsFrom(cell + 8 * 81);
    long abc = carry(a, b, c);
    long def = carry(d, e, f);
    long ghi = carry(g, h, i);
    long ones = a ^ b ^ c ^ d ^ e ^ f ^ g ^ h ^ i;
    long two = carry(a ^ b ^ c, d ^ e ^ f, g ^ h ^ i);
    return carry(abc, def, ghi) | carry(abc | def | ghi, two, ones);
  }

  private static long carry(long a, long b, long c) {
    return (a & b) | ((a ^ b) & c);
  }

  private static int withFewestCandidates(Grid grid) {
    int best = Integer.MAX_VALUE;
    for (int cell = 0; cell < 81; cell++) {
      if (grid.bit(Grid.FIXED_PLANE, cell) == 0) {
        best = Math.min(best, (Integer.bitCount(grid.digitsOf(cell)) << 7) | cell);
      }
    }
    return best & 127;
  }
}
