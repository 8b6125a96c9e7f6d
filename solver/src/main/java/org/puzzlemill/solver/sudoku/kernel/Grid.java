package org.puzzlemill.solver.sudoku.kernel;

import java.util.Arrays;
import org.puzzlemill.solver.core.Packer;
import org.puzzlemill.solver.core.Solution;
import org.puzzlemill.solver.sudoku.Sudoku;

/**
 * One lane's state, taken out for scalar work: ten planes of 81 bits, end to end in 13 words.
 *
 * <pre>
 *   bit 0        81         162           648         729          810   832
 *       | digit 1 | digit 2 |     ...     |  digit 9  | fixed cells |  -  |
 * </pre>
 *
 * A plane is handled as its low 64 cells and its high 17.
 */
final class Grid {
  static final int WORDS = 13;
  static final int FIXED_PLANE = 9;
  static final long HIGH_CELLS = (1L << 17) - 1;

  private static final long LOW_BITS = 0x0101010101010101L;

  /** Byte i of entry n is bit i of n. */
  private static final long[] SPREAD = new long[256];

  static {
    for (int bits = 1; bits < 256; bits++) {
      SPREAD[bits] = (SPREAD[bits >> 1] << 8) | (bits & 1);
    }
  }

  /** One word longer than needed, so that a plane may always touch three. */
  final long[] words = new long[WORDS + 1];

  private final byte[] cells = new byte[88];

  long low(int plane) {
    return bitsFrom(81 * plane);
  }

  long high(int plane) {
    return bitsFrom(81 * plane + 64) & HIGH_CELLS;
  }

  long bitsFrom(int bit) {
    return (words[bit >> 6] >>> bit) | (words[(bit >> 6) + 1] << 1 << ~bit);
  }

  private void addPlane(int plane, long low, long high) {
    int bit = 81 * plane;
    words[bit >> 6] |= low << bit;
    words[(bit >> 6) + 1] |= (low >>> 1 >>> ~bit) | (high << bit);
    words[(bit >> 6) + 2] |= high >>> 1 >>> ~bit;
  }

  void copyTo(long[] grids, int at) {
    System.arraycopy(words, 0, grids, at, WORDS);
  }

  int bit(int plane, int cell) {
    int bit = 81 * plane + cell;
    return (int) (words[bit >> 6] >>> bit) & 1;
  }

  void flip(int plane, int cell) {
    int bit = 81 * plane + cell;
    words[bit >> 6] ^= 1L << bit;
  }

  /** A cell's candidates, with bit 0 for the digit 1. */
  int digitsOf(int cell) {
    int digits = 0;
    for (int digit = 0; digit < 9; digit++) {
      digits |= bit(digit, cell) << digit;
    }
    return digits;
  }

  long[] candidates() {
    long[] candidates = new long[81];
    Arrays.setAll(candidates, this::digitsOf);
    return candidates;
  }

  boolean isFull() {
    return low(FIXED_PLANE) == -1 && high(FIXED_PLANE) == HIGH_CELLS;
  }

  void load(Sudoku puzzle) {
    Arrays.fill(words, 0);
    if (puzzle.hasPencilmarks()) {
      loadCandidates(puzzle.candidates());
    } else {
      puzzle.copyGivens(cells);
      loadGivens();
    }
  }

  private void loadCandidates(long[] candidates) {
    for (int cell = 0; cell < 81; cell++) {
      for (long digits = candidates[cell]; digits != 0; digits &= digits - 1) {
        flip(Long.numberOfTrailingZeros(digits), cell);
      }
      if (Long.bitCount(candidates[cell]) <= 1) {
        flip(FIXED_PLANE, cell);
      }
    }
  }

  /** Gathers the cells' four binary digits into planes, and decodes all cells at once. */
  private void loadGivens() {
    long low1 = gather(0, 8, 0);
    long low2 = gather(0, 8, 1);
    long low4 = gather(0, 8, 2);
    long low8 = gather(0, 8, 3);
    long high1 = gather(8, 3, 0);
    long high2 = gather(8, 3, 1);
    long high4 = gather(8, 3, 2);
    long high8 = gather(8, 3, 3);
    long lowGivens = low1 | low2 | low4 | low8;
    long highGivens = high1 | high2 | high4 | high8;
    for (int plane = 0; plane < 9; plane++) {
      long low = ~lowGivens | matches(plane + 1, low1, low2, low4, low8);
      long high = ~highGivens | matches(plane + 1, high1, high2, high4, high8);
      addPlane(plane, low, high & HIGH_CELLS);
    }
    addPlane(FIXED_PLANE, lowGivens, highGivens);
  }

  /** One bit of each cell in some groups of eight; the product moves eight bits to the top byte. */
  private long gather(int firstGroup, int groups, int bit) {
    long plane = 0;
    for (int group = 0; group < groups; group++) {
      long bits = ((long) Packer.LONGS.get(cells, 8 * (firstGroup + group)) >>> bit) & LOW_BITS;
      plane |= ((bits * 0x0102040810204080L) >>> 56) << (8 * group);
    }
    return plane;
  }

  private static long matches(int digit, long ones, long twos, long fours, long eights) {
    return (ones ^ ((digit & 1) - 1))
        & (twos ^ (((digit >> 1) & 1) - 1))
        & (fours ^ (((digit >> 2) & 1) - 1))
        & (eights ^ ((digit >> 3) - 1));
  }

  /** The digits of a full grid. */
  Solution solution() {
    spread(0, 8, low(0), low(1), low(2), low(3), low(4), low(5), low(6), low(7), low(8));
    spread(8, 3, high(0), high(1), high(2), high(3), high(4), high(5), high(6), high(7), high(8));
    return new Solution(Arrays.copyOf(cells, 81));
  }

  private void spread(
      int firstGroup,
      int groups,
      long d1,
      long d2,
      long d3,
      long d4,
      long d5,
      long d6,
      long d7,
      long d8,
      long d9) {
    long ones = d1 | d3 | d5 | d7 | d9;
    long twos = d2 | d3 | d6 | d7;
    long fours = d4 | d5 | d6 | d7;
    long eights = d8 | d9;
    for (int group = 0; group < groups; group++) {
      int shift = 8 * group;
      long digits =
          SPREAD[(int) (ones >>> shift) & 255]
              | (SPREAD[(int) (twos >>> shift) & 255] << 1)
              | (SPREAD[(int) (fours >>> shift) & 255] << 2)
              | (SPREAD[(int) (eights >>> shift) & 255] << 3);
      Packer.LONGS.set(cells, 8 * (firstGroup + group), digits);
    }
  }
}
