package org.puzzlemill.solver.engine.digits;

import java.util.Arrays;
import java.util.stream.IntStream;

/** The digits that two cells may have together. It does not change, and is worth keeping. */
public final class DigitRelation {
  /** By the first digit, the second ones that go with it; and the other way round. */
  final int[] seconds;

  final int[] firsts;

  /** Says whether two digits, each from 1, go together. */
  public interface Test {
    boolean allows(int first, int second);
  }

  public DigitRelation(int digits, Test test) {
    seconds = new int[digits];
    firsts = new int[digits];
    for (int first = 0; first < digits; first++) {
      for (int second = 0; second < digits; second++) {
        if (test.allows(first + 1, second + 1)) {
          seconds[first] |= 1 << second;
          firsts[second] |= 1 << first;
        }
      }
    }
  }

  public boolean allows(int first, int second) {
    return (seconds[first - 1] >> (second - 1) & 1) == 1;
  }

  /** The digits that go with themselves. */
  int twins() {
    int twins = 0;
    for (int digit = 0; digit < seconds.length; digit++) {
      twins |= seconds[digit] & (1 << digit);
    }
    return twins;
  }

  /** The sets of so many digits of which every two go together, in one order or the other. */
  int[] setsOf(int size) {
    return IntStream.range(0, 1 << seconds.length)
        .filter(set -> Integer.bitCount(set) == size)
        .filter(
            set ->
                IntStream.range(0, seconds.length)
                    .allMatch(
                        digit ->
                            (set >> digit & 1) == 0
                                || (set & ~(seconds[digit] | firsts[digit] | 1 << digit)) == 0))
        .toArray();
  }

  /** Whether it asks for nothing but different digits. */
  boolean isInequality() {
    return twins() == 0
        && Arrays.stream(seconds).allMatch(word -> Integer.bitCount(word) == seconds.length - 1);
  }
}
