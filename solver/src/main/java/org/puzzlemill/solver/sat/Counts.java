package org.puzzlemill.solver.sat;

/**
 * How many of a few literals hold. These state every case outright, which needs no further variable
 * and lets propagation draw every conclusion, but suits only a handful of literals.
 */
public final class Counts {
  private Counts() {}

  public static void exactly(int count, int[] literals, Clauses clauses) {
    atLeast(count, literals, clauses);
    atMost(count, literals, clauses);
  }

  /** The degree of a point that a line either misses or passes through. */
  public static void noneOrTwo(int[] literals, Clauses clauses) {
    atMost(2, literals, clauses);
    for (int alone = 0; alone < literals.length; alone++) {
      int[] clause = literals.clone();
      clause[alone] = -clause[alone];
      clauses.add(clause);
    }
  }

  public static void atMost(int count, int[] literals, Clauses clauses) {
    atLeast(literals.length - count, Clauses.negated(literals), clauses);
  }

  /** Leave out any {@code count - 1} of the literals, and one of the others holds. */
  private static void atLeast(int count, int[] literals, Clauses clauses) {
    int size = Math.max(0, literals.length - count + 1);
    for (int subset = 0; subset < 1 << literals.length; subset++) {
      if (Integer.bitCount(subset) == size) {
        int[] clause = new int[size];
        for (int i = 0, rest = subset; i < size; i++, rest &= rest - 1) {
          clause[i] = literals[Integer.numberOfTrailingZeros(rest)];
        }
        clauses.add(clause);
      }
    }
  }
}
