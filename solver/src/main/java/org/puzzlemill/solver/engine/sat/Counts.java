package org.puzzlemill.solver.engine.sat;

import java.util.Arrays;

/** Two ways to say how many literals hold. In both, propagation draws every conclusion. */
final class Counts {
  private Counts() {}

  /** Of any {@code most + 1} literals, one fails. */
  static void listCases(int most, int[] literals, Clauses clauses) {
    for (int subset = 0; subset < 1 << literals.length; subset++) {
      if (Integer.bitCount(subset) == most + 1) {
        int[] clause = new int[most + 1];
        for (int i = 0, rest = subset; rest != 0; i++, rest &= rest - 1) {
          clause[i] = -literals[Integer.numberOfTrailingZeros(rest)];
        }
        clauses.add(clause);
      }
    }
  }

  /** The totalizer of Bailleux and Boufkhad: a tree of sums, each in unary. */
  static void totalize(int least, int most, int[] literals, Clauses clauses) {
    int[] total = sum(literals, most, clauses);
    for (int n = 0; n < least; n++) {
      clauses.add(total[n]);
    }
  }

  /** A literal for each "more than n hold". No more than the most may, which is 1 at least. */
  static int[] sum(int[] literals, int most, Clauses clauses) {
    if (literals.length == 1) {
      return literals;
    }
    int half = literals.length / 2;
    return merge(
        sum(Arrays.copyOf(literals, half), most, clauses),
        sum(Arrays.copyOfRange(literals, half, literals.length), most, clauses),
        most,
        clauses);
  }

  /** The sum of two numbers that are in this form already. It may not pass the most. */
  static int[] merge(int[] left, int[] right, int most, Clauses clauses) {
    int[] both = clauses.newVariables(Math.min(most, left.length + right.length));
    for (int a = 0; a <= left.length; a++) {
      for (int b = 0; b <= right.length && a + b <= both.length + 1; b++) {
        if (a + b > 0) {
          addPresent(clauses, -at(left, a - 1), -at(right, b - 1), at(both, a + b - 1));
        }
        if (a + b < both.length) {
          addPresent(clauses, at(left, a), at(right, b), -both[a + b]);
        }
      }
    }
    return both;
  }

  private static int at(int[] sum, int n) {
    return n < 0 || n >= sum.length ? 0 : sum[n];
  }

  private static void addPresent(Clauses clauses, int... literals) {
    clauses.add(Clauses.present(literals));
  }
}
