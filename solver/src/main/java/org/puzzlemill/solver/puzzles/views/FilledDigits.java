package org.puzzlemill.solver.puzzles.views;

import java.util.BitSet;
import java.util.function.IntUnaryOperator;
import java.util.stream.IntStream;

/** The digit that a solution has in each cell; 0 in a hole. */
public record FilledDigits(IntUnaryOperator digit) {
  public int at(int cell) {
    return digit.applyAsInt(cell);
  }

  public int sum(int... cells) {
    int sum = 0;
    for (int cell : cells) {
      sum += at(cell);
    }
    return sum;
  }

  /** Whether each digit from 1 up to one stands there exactly once. Greater ones do not count. */
  public boolean holdsEach(int most, int... cells) {
    int[] counted = IntStream.of(cells).filter(cell -> at(cell) >= 1 && at(cell) <= most).toArray();
    return counted.length == most && differ(counted);
  }

  /** Whether no digit repeats. Holes do not count. */
  public boolean differ(int... cells) {
    BitSet seen = new BitSet();
    for (int cell : cells) {
      if (at(cell) > 0 && seen.get(at(cell))) {
        return false;
      }
      seen.set(at(cell));
    }
    return true;
  }
}
