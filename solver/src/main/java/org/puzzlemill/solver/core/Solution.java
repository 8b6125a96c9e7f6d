package org.puzzlemill.solver.core;

import java.util.Arrays;
import java.util.function.IntFunction;
import java.util.function.IntPredicate;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** A value for each answer variable: a digit per cell, or 0 or 1 per edge, link or variable. */
public final class Solution {
  private static final int BITS = 7;
  private static final byte[] NONE = {};

  /** No packed list of values starts with this number. */
  private static final int WIDE = 1;

  /** The low seven bits of each value, and the next seven if any value needs them. */
  private final byte[] values;

  private final byte[] highs;

  /** From values up to 127. Takes the array over; the caller must not change it afterwards. */
  public Solution(byte[] values) {
    this(values, NONE);
  }

  private Solution(byte[] values, byte[] highs) {
    this.values = values;
    this.highs = highs;
  }

  /** From values from 0 to 16,383. */
  public static Solution of(int... values) {
    byte[] lows = new byte[values.length];
    byte[] highs = new byte[values.length];
    int all = 0;
    for (int i = 0; i < values.length; i++) {
      lows[i] = (byte) (values[i] & Byte.MAX_VALUE);
      highs[i] = (byte) (values[i] >> BITS);
      all |= values[i];
    }
    if (all >>> (2 * BITS) != 0) {
      throw new BadInputException("a solution's values must be from 0 to 16,383");
    }
    return new Solution(lows, all >> BITS == 0 ? NONE : highs);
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
    return highs.length == 0 ? values[variable] : values[variable] | highs[variable] << BITS;
  }

  public boolean isTrue(int variable) {
    return get(variable) == 1;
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
    if (highs.length > 0) {
      out.putNumber(WIDE).putSmallValues(highs);
    }
    out.putSmallValues(values);
  }

  public static Solution unpack(Unpacker in) {
    byte[] highs = NONE;
    if (in.isNext(WIDE)) {
      in.getInt();
      highs = in.getSmallValues();
    }
    return new Solution(in.getSmallValues(), highs);
  }

  @Override
  public boolean equals(@Nullable Object other) {
    return other instanceof Solution solution
        && Arrays.equals(values, solution.values)
        && Arrays.equals(highs, solution.highs);
  }

  @Override
  public int hashCode() {
    return Arrays.hashCode(values);
  }

  @Override
  public String toString() {
    return Arrays.toString(IntStream.range(0, size()).map(this::get).toArray());
  }
}
