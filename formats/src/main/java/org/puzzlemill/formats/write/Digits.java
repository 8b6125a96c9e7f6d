package org.puzzlemill.formats.write;

import org.puzzlemill.solver.batch.block.ByteList;
import org.puzzlemill.solver.core.Packer;

/** Whole numbers as decimal text, with no object made. */
final class Digits {
  private static final long ZEROS = 0x3030303030303030L;
  private static final int EIGHT_DIGITS = 100_000_000;

  private Digits() {}

  /** The number must not be negative. */
  static void add(long number, ByteList out) {
    boolean isShort = number < EIGHT_DIGITS;
    if (!isShort) {
      add(number / EIGHT_DIGITS, out);
    }
    long digits = eight(isShort ? number : number % EIGHT_DIGITS);
    int zeros = isShort ? Long.numberOfTrailingZeros(digits | (1L << 56)) / 8 : 0;
    Packer.LONGS.set(out.reserve(8), out.size(), (digits + ZEROS) >>> (8 * zeros));
    out.advance(8 - zeros);
  }

  /**
   * A digit in each byte, the first lowest. Halves the number into fours, pairs and digits, and
   * divides all parts at once, by multiplying with a reciprocal.
   */
  private static long eight(long number) {
    long fours = (number / 10_000) | ((number % 10_000) << 32);
    long hundreds = ((fours * 10_486) >>> 20) & 0x0000007F0000007FL;
    long pairs = hundreds | ((fours - 100 * hundreds) << 16);
    long tens = ((pairs * 103) >>> 10) & 0x000F000F000F000FL;
    return tens | ((pairs - 10 * tens) << 8);
  }
}
