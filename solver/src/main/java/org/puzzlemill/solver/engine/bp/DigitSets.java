package org.puzzlemill.solver.engine.bp;

import java.util.Arrays;

/** The steps of the trellis over sets of digits, on which all-different messages are computed. */
public final class DigitSets {
  private DigitSets() {}

  /** By set size and digit: the sets of that size, in rising order, which lack that digit. */
  public static int[][][] without(int digits) {
    int[][][] sets = new int[digits][digits][];
    int[] buffer = new int[1 << digits];
    for (int size = 0; size < digits; size++) {
      for (int digit = 0; digit < digits; digit++) {
        int count = 0;
        for (int set = 0; set < 1 << digits; set++) {
          if (Integer.bitCount(set) == size && ((set >> digit) & 1) == 0) {
            buffer[count++] = set;
          }
        }
        sets[size][digit] = Arrays.copyOf(buffer, count);
      }
    }
    return sets;
  }
}
