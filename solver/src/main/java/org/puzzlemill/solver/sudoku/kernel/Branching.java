package org.puzzlemill.solver.sudoku.kernel;

/** Chooses the cell to branch on. */
final class Branching {
  private static final long[] LOW_PEERS = new long[81];
  private static final long[] HIGH_PEERS = new long[81];
  static final int H = Integer.getInteger("h", 0);
  static final int A = Integer.getInteger("a", 1);
  static final int B = Integer.getInteger("b", 1);
  static final int C = Integer.getInteger("c", 1);
  static final int D = Integer.getInteger("d", 1);

  static {
    for (int[] unit : Lanes.UNITS) {
      for (int cell : unit) {
        for (int peer : unit) {
          if (peer != cell) {
            (peer < 64 ? LOW_PEERS : HIGH_PEERS)[cell] |= 1L << peer;
          }
        }
      }
    }
  }

  private final long[] low = new long[9];
  private final long[] high = new long[9];
  long lowPairs, highPairs, lowTri, highTri, lowOpen, highOpen;

  int choose(Grid grid) {
    long l1=0,l2=0,l3=0,h1=0,h2=0,h3=0,l4=0,h4=0;
    for (int digit = 0; digit < 9; digit++) {
      long l = low[digit] = grid.low(digit);
      long h = high[digit] = grid.high(digit);
      l4 |= l3 & l; l3 |= l2 & l; l2 |= l1 & l; l1 |= l;
      h4 |= h3 & h; h3 |= h2 & h; h2 |= h1 & h; h1 |= h;
    }
    lowPairs = l2 & ~l3; highPairs = h2 & ~h3; lowTri = l3 & ~l4; highTri = h3 & ~h4; lowOpen = l2; highOpen = h2;
    long lc = lowPairs, hc = highPairs;
    if ((lc | hc) == 0) { lc = lowTri; hc = highTri; }
    if ((lc | hc) == 0) { lc = l2; hc = h2; }
    int best = 0;
    for (; lc != 0; lc &= lc - 1) { int cell = Long.numberOfTrailingZeros(lc); best = Math.max(best, score(cell, low) << 7 | cell); }
    for (; hc != 0; hc &= hc - 1) { int cell = 64 + Long.numberOfTrailingZeros(hc); best = Math.max(best, score(cell, high) << 7 | cell); }
    return best & 127;
  }

  private int score(int cell, long[] own) {
    long lp = LOW_PEERS[cell], hp = HIGH_PEERS[cell];
    if (H == 0) return A * (Long.bitCount(lp & lowPairs) + Long.bitCount(hp & highPairs)) + B * (Long.bitCount(lp & lowOpen) + Long.bitCount(hp & highOpen)) + C * (Long.bitCount(lp & lowTri) + Long.bitCount(hp & highTri));
    int digits = 0;
    for (int d = 0; d < 9; d++) digits |= (int) ((own[d] >>> cell) & 1) << d;
    int a = Integer.numberOfTrailingZeros(digits), b = 31 - Integer.numberOfLeadingZeros(digits);
    int x = f(lp & low[a], hp & high[a]), y = f(lp & low[b], hp & high[b]);
    return H == 1 ? x + y : (x + D) * (y + D);
  }

  private int f(long lp, long hp) {
    return A * (Long.bitCount(lp & lowPairs) + Long.bitCount(hp & highPairs)) + B * (Long.bitCount(lp) + Long.bitCount(hp)) + C * (Long.bitCount(lp & lowTri) + Long.bitCount(hp & highTri));
  }
}
