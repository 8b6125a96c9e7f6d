package org.puzzlemill.solver.engine.sat;

/**
 * An integer from 0 up to a bound in the order encoding: a variable for each "at most n", which
 * implies the next. A comparison then takes one clause for each n.
 */
public final class OrderedInt {
  private final Clauses clauses;
  private final int[] atMost;

  /** One of so many values. */
  public OrderedInt(int values, Clauses clauses) {
    this.clauses = clauses;
    atMost = clauses.newVariables(values);
    for (int n = 1; n < values; n++) {
      clauses.add(-atMost[n - 1], atMost[n]);
    }
    clauses.add(atMost[values - 1]);
  }

  public int isZero() {
    return atMost[0];
  }

  /** Where the condition holds, this is less than the other. */
  public void isBelow(OrderedInt other, int condition) {
    isBelowUnlessZero(other, condition);
    clauses.add(-condition, -other.isZero());
  }

  /** Where the condition holds, this is less than the other, unless the other is zero. */
  public void isBelowUnlessZero(OrderedInt other, int condition) {
    for (int n = 1; n < atMost.length; n++) {
      clauses.add(-condition, other.isZero(), -other.atMost[n], atMost[n - 1]);
    }
  }
}
