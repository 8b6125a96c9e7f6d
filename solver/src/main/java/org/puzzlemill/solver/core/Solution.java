package org.puzzlemill.solver.core;

import java.util.Arrays;
import java.util.function.IntFunction;
import java.util.function.IntPredicate;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** A value for each answer variable: a digit per cell, or 0 or 1 per edge, link or variable. */
public final class Solution {
  private final byte[] values;

  /** Takes the array over; the caller must not change it afterwards. */
  public Solution(byte[] values) {
    this.values = values;
  }

  /** The answer in which these variables are 1, and the others 0. */
  public static Solution ofTruths(int size, IntPredicate isTrue) {
    byte[] values = new byte[size];
    for (int variable = 0; variable < size; variable++) {
      values[variable] = (byte) (isTrue.test(variable) ? 1 : 0);
    }
    return new Solution(values);
  }

  public int size() {
    return values.length;
  }

  public int get(int variable) {
    return values[variable];
  }

  public boolean isTrue(int variable) {
    return values[variable] == 1;
  }

  /** The variables that are 1. */
  public int[] truths() {
    return IntStream.range(0, values.length).filter(this::isTrue).toArray();
  }

  /** The values as a run of 0 and 1. */
  public String bits() {
    StringBuilder bits = new StringBuilder(values.length);
    for (byte value : values) {
      bits.append(value);
    }
    return bits.toString();
  }

  /** The variables' names, with a minus before those that are 0. */
  public String signed(IntFunction<String> name) {
    StringBuilder text = new StringBuilder();
    for (int variable = 0; variable < values.length; variable++) {
      text.append(variable == 0 ? "" : " ")
          .append(isTrue(variable) ? "" : "-")
          .append(name.apply(variable));
    }
    return text.toString();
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
