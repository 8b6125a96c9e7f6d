package org.puzzlemill.solver.sat;

import java.util.Arrays;
import org.puzzlemill.solver.engine.Deadline;
import org.puzzlemill.solver.engine.Meter;

/**
 * Clauses kept in memory, end to end. Repeated literals and clauses that always hold are dropped.
 */
public final class ClauseList implements Clauses {
  private final Meter meter;
  private int variables;
  private int[] literals = new int[256];
  private int[] starts = new int[64];
  private int clauses;

  /** By variable: its sign in the clause that is being added, or 0. */
  private byte[] signs = new byte[0];

  /** Adding a clause throws {@link Deadline.Expired} once the deadline has passed. */
  public ClauseList(Deadline deadline) {
    meter = new Meter(deadline);
  }

  @Override
  public int newVariable() {
    return ++variables;
  }

  @Override
  public void add(int... clause) {
    reserve(clause.length);
    int end = starts[clauses];
    boolean alwaysHolds = false;
    for (int literal : clause) {
      int sign = signs[Math.abs(literal)];
      alwaysHolds |= sign == -Integer.signum(literal);
      if (sign == 0) {
        signs[Math.abs(literal)] = (byte) Integer.signum(literal);
        literals[end++] = literal;
      }
    }
    for (int literal : clause) {
      signs[Math.abs(literal)] = 0;
    }
    if (!alwaysHolds) {
      starts[++clauses] = end;
    }
    meter.spend(1 + clause.length);
  }

  private void reserve(int length) {
    if (starts[clauses] + length > literals.length) {
      literals = Arrays.copyOf(literals, 2 * (starts[clauses] + length));
    }
    if (clauses + 1 == starts.length) {
      starts = Arrays.copyOf(starts, 2 * starts.length);
    }
    if (signs.length <= variables) {
      signs = new byte[2 * variables + 1];
    }
  }

  public int variableCount() {
    return variables;
  }

  /** The literals of all clauses. */
  public int[] literals() {
    return Arrays.copyOf(literals, starts[clauses]);
  }

  /** Where each clause starts among the literals, and at last where they end. */
  public int[] starts() {
    return Arrays.copyOf(starts, clauses + 1);
  }
}
