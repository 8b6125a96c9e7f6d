package org.puzzlemill.solver.engine.model;

import java.util.Arrays;
import java.util.function.IntPredicate;

/** The weighted messages of a factor that cares only for how many of its literals hold. */
public final class PartialSums {
  private PartialSums() {}

  /**
   * Backward, it weighs the ways in which the later literals make each count so far an allowed one.
   * Forward, it weighs each count so far, and joins the two.
   *
   * @param bound no count from this one up is allowed
   */
  public static void send(Messages messages, int bound, IntPredicate isAllowed) {
    int size = messages.size();
    int counts = Math.max(0, Math.min(size + 1, bound - messages.truths()));
    int width = counts + 1;
    double[] table = messages.scratch((size + 1) * width);
    Arrays.fill(table, 0, (size + 1) * width, 0);
    for (int count = 0; count < counts; count++) {
      table[(size - 1) * width + count] = isAllowed.test(messages.truths() + count) ? 1 : 0;
    }
    for (int i = size - 1; i > 0; i--) {
      for (int at = i * width; at < i * width + counts; at++) {
        table[at - width] = messages.join(table[at], messages.odds(i) * table[at + 1]);
      }
      scale(table, (i - 1) * width, counts);
    }
    int soFar = size * width;
    table[soFar] = 1;
    for (int i = 0; i < size; i++) {
      double fails = 0;
      double holds = 0;
      for (int count = counts - 1; count >= 0; count--) {
        double weight = table[soFar + count];
        fails = messages.join(fails, weight * table[i * width + count]);
        holds = messages.join(holds, weight * table[i * width + count + 1]);
        table[soFar + count + 1] =
            messages.join(table[soFar + count + 1], weight * messages.odds(i));
      }
      scale(table, soFar, counts);
      table[soFar + counts] = 0;
      messages.putSoftened(i, fails, holds);
    }
  }

  /** Keeps a row of weights within a double's range. */
  public static void scale(double[] table, int from, int length) {
    double largest = Double.MIN_NORMAL;
    for (int at = from; at < from + length; at++) {
      largest = Math.max(largest, table[at]);
    }
    for (int at = from; at < from + length; at++) {
      table[at] /= largest;
    }
  }
}
