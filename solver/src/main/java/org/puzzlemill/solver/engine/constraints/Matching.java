package org.puzzlemill.solver.engine.constraints;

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
  public static boolean prune(long[] allowed) {
    long taken = 0;
    long open = 0;
    for (int variable = 0; variable < allowed.length; variable++) {
      boolean isFixed = Long.bitCount(allowed[variable]) == 1 && (taken & allowed[variable]) == 0;
      taken |= isFixed ? allowed[variable] : 0;
      open |= isFixed ? 0 : 1L << variable;
    }
    Matching matching = new Matching(allowed);
    for (; open != 0; open &= open - 1) {
      int variable = Long.numberOfTrailingZeros(open);
      allowed[variable] &= ~taken;
      matching.visited = 0;
      if (!matching.augment(variable)) {
        return false;
      }
    }
    matching.keepCycles((-1L >>> -allowed.length) & ~taken);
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

  /** Takes the values off one group at a time: those that lead to the first and back. */
  private void keepCycles(long values) {
    while (values != 0) {
      long reached = Long.lowestOneBit(values);
      for (long done = 0; done != reached; ) {
        long next = Long.lowestOneBit(reached & ~done);
        reached |= allowed[owner[Long.numberOfTrailingZeros(next)]] & values;
        done |= next;
      }
      long group = Long.lowestOneBit(values);
      for (long before = 0; before != group; ) {
        before = group;
        for (long rest = reached & ~group; rest != 0; rest &= rest - 1) {
          group |=
              (allowed[owner[Long.numberOfTrailingZeros(rest)]] & group) == 0 ? 0 : rest & -rest;
        }
      }
      for (long rest = group; rest != 0; rest &= rest - 1) {
        allowed[owner[Long.numberOfTrailingZeros(rest)]] &= group;
      }
      values &= ~group;
    }
  }
}
