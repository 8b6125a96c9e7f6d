package org.puzzlemill.solver.puzzles.sudoku.kernel;

import java.util.Arrays;
import org.puzzlemill.solver.core.Packer;
import org.puzzlemill.solver.puzzles.sudoku.nibbles.Nibbles;

/**
 * One lane's state, taken out for scalar work: eleven planes of 81 bits, end to end in 14 words of
 * some array.
 *
 * <pre>
 *   bit 0        81         162           648         729           810     891  896
 *       | digit 1 | digit 2 |     ...     |  digit 9  | fixed cells | pairs |  -  |
 * </pre>
 *
 * A plane is handled as its low 64 cells and its high 17.
 */
final class Grid {
  static final int WORDS = 14;
  static final int FIXED_PLANE = 9;
  static final int PAIRS_PLANE = 10;
  static final long HIGH_CELLS = (1L << 17) - 1;

  /** Byte i of entry n is bit i of n. */
  private static final long[] SPREAD = new long[256];

  static {
    for (int bits = 1; bits < 256; bits++) {
      SPREAD[bits] = (SPREAD[bits >> 1] << 8) | (bits & 1);
    }
  }

  private Grid() {}

  static long low(long[] grids, int at, int plane) {
    int bit = 81 * plane;
    return (grids[at + (bit >> 6)] >>> bit) | (grids[at + (bit >> 6) + 1] << 1 << ~bit);
  }

  /** The bits above the 17 cells are junk. Most planes have them all in one word. */
  static long high(long[] grids, int at, int plane) {
    int bit = 81 * plane + 64;
    long cells = grids[at + (bit >> 6)] >>> bit;
    return (bit & 63) + 17 <= 64 ? cells : cells | (grids[at + (bit >> 6) + 1] << -bit);
  }

  static int bit(long[] grids, int at, int plane, int cell) {
    int bit = 81 * plane + cell;
    return (int) (grids[at + (bit >> 6)] >>> bit) & 1;
  }

  static void flip(long[] grids, int at, int plane, int cell) {
    int bit = 81 * plane + cell;
    grids[at + (bit >> 6)] ^= 1L << bit;
  }

  /** A cell's candidates, with bit 0 for the digit 1. */
  static int digitsOf(long[] grids, int at, int cell) {
    int digits = 0;
    for (int digit = 0; digit < 9; digit++) {
      digits |= bit(grids, at, digit, cell) << digit;
    }
    return digits;
  }

  static long[] candidates(long[] grids, int at) {
    long[] candidates = new long[81];
    Arrays.setAll(candidates, cell -> digitsOf(grids, at, cell));
    return candidates;
  }

  static boolean isFull(long[] grids, int at) {
    return (low(grids, at, FIXED_PLANE) & (high(grids, at, FIXED_PLANE) | ~HIGH_CELLS)) == -1;
  }

  /** From the nine planes of a puzzle's candidates, which are bytes in this same order. */
  static void loadCandidates(byte[] bytes, int start, long[] grids, int at) {
    int bit = 81 * FIXED_PLANE;
    int last = at + (bit >> 6);
    for (int word = 0; at + word <= last; word++) {
      grids[at + word] = (long) Packer.LONGS.get(bytes, start + 8 * word);
    }
    long lowFixed = ~withTwoOrMore(grids, at, false);
    long highFixed = ~withTwoOrMore(grids, at, true);
    grids[last] = (grids[last] & ~(-1L << bit)) | (lowFixed << bit);
    grids[last + 1] = (lowFixed >>> -bit) | (highFixed << bit);
  }

  private static long withTwoOrMore(long[] grids, int at, boolean isHigh) {
    long once = 0;
    long twice = 0;
    for (int plane = 0; plane < 9; plane++) {
      long cells = isHigh ? high(grids, at, plane) : low(grids, at, plane);
      twice |= once & cells;
      once |= cells;
    }
    return twice;
  }

  /** Writes the digits of a full grid as {@link Nibbles}, by way of their four binary digits. */
  static void solution(long[] g, int at, long[] nibbles, int to) {
    long ones = low(g, at, 0) | low(g, at, 2) | low(g, at, 4) | low(g, at, 6) | low(g, at, 8);
    long twos = low(g, at, 1) | low(g, at, 2) | low(g, at, 5) | low(g, at, 6);
    long fours = low(g, at, 3) | low(g, at, 4) | low(g, at, 5) | low(g, at, 6);
    long eights = low(g, at, 7) | low(g, at, 8);
    for (int word = 0; word < 4; word++) {
      nibbles[to + word] = sixteen(ones, twos, fours, eights, 16 * word);
    }
    ones = high(g, at, 0) | high(g, at, 2) | high(g, at, 4) | high(g, at, 6) | high(g, at, 8);
    twos = high(g, at, 1) | high(g, at, 2) | high(g, at, 5) | high(g, at, 6);
    fours = high(g, at, 3) | high(g, at, 4) | high(g, at, 5) | high(g, at, 6);
    eights = high(g, at, 7) | high(g, at, 8);
    nibbles[to + 4] = sixteen(ones, twos, fours, eights, 0);
    nibbles[to + 5] = sixteen(ones, twos, fours, eights, 16) & 15;
  }

  private static long sixteen(long ones, long twos, long fours, long eights, int first) {
    return spread(ones >>> first)
        | (spread(twos >>> first) << 1)
        | (spread(fours >>> first) << 2)
        | (spread(eights >>> first) << 3);
  }

  /** Sixteen cells' bits, each as the lowest of its nibble. */
  private static long spread(long bits) {
    return SPREAD[(int) bits & 255] | (SPREAD[(int) (bits >>> 8) & 255] << 4);
  }
}
