package org.puzzlemill.solver.bp;

import java.util.Arrays;

/**
 * The Boolean all-different factor, for up to 64 variables with as many values.
 *
 * <p>After Régin: take one perfect matching of variables to values. Another value is possible for a
 * variable exactly when a cycle of variables, each taking the next one's value, includes that move.
 */
public final class Matching {
  private final long[] allowed;
  private final int[] owner;
  private long visited;

  private Matching(long[] allowed) {
    this.allowed = allowed;
    owner = new int[allowed.length];
    Arrays.fill(owner, -1);
  }

  /** Removes every value that no assignment uses. Returns false if there is no assignment. */
  public static boolean filter(long[] allowed) {
    Matching matching = new Matching(allowed);
    for (int variable = 0; variable < allowed.length; variable++) {
      matching.visited = 0;
      if (!matching.augment(variable)) {
        return false;
      }
    }
    matching.keepCycles();
    return true;
  }

  private boolean augment(int variable) {
    for (long left = allowed[variable] & ~visited; left != 0; left &= ~visited) {
      int value = Long.numberOfTrailingZeros(left);
      visited |= 1L << value;
      if (owner[value] < 0 || augment(owner[value])) {
        owner[value] = variable;
        return true;
      }
    }
    return false;
  }

  private void keepCycles() {
    long[] reach = new long[allowed.length];
    Arrays.setAll(reach, value -> allowed[owner[value]]);
    for (int via = 0; via < reach.length; via++) {
      for (int value = 0; value < reach.length; value++) {
        reach[value] |= reach[via] & -((reach[value] >> via) & 1);
      }
    }
    for (int value = 0; value < reach.length; value++) {
      long leadingBack = 0;
      for (int other = 0; other < reach.length; other++) {
        leadingBack |= ((reach[other] >> value) & 1) << other;
      }
      allowed[owner[value]] &= leadingBack;
    }
  }
}
