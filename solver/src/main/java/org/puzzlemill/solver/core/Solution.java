package org.puzzlemill.solver.core;

import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/** A value for each answer variable: a digit per cell, or 0 or 1 per edge, link or variable. */
public final class Solution {
  private final byte[] values;

  /** Takes the array over; the caller must not change it afterwards. */
  public Solution(byte[] values) {
    this.values = values;
  }

  public int size() {
    return values.length;
  }

  public int get(int variable) {
    return values[variable];
  }

  /** The eight values from this one on, with the first in the lowest byte. */
  public long getEight(int first) {
    return (long) Packer.LONGS.get(values, first);
  }

  public void pack(Packer out) {
    out.putSmallValues(values);
  }

  public static Solution unpack(Unpacker in) {
    return new Solution(in.getSmallValues());
  }

  @Override
  public boolean equals(@Nullable Object other) {
    return other instanceof Solution solution && Arrays.equals(values, solution.values);
  }

  @Override
  public int hashCode() {
    return Arrays.hashCode(values);
  }

  @Override
  public String toString() {
    return Arrays.toString(values);
  }
}
