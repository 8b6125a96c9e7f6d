package org.puzzlemill.solver.audits.generate;

import java.math.BigDecimal;

/** The least and the most of a figure, both included. */
public record Bounds(double least, double most) {
  public static final Bounds ANY = new Bounds(0, Double.POSITIVE_INFINITY);

  public boolean isAny() {
    return equals(ANY);
  }

  /** How far a value is outside. */
  double distance(double value) {
    return Math.max(0, Math.max(least - value, value - most));
  }

  boolean has(double value) {
    return distance(value) == 0;
  }

  /** For a recipe's name. */
  String label() {
    return isAny() ? "any" : spelled(least) + "-" + spelled(most);
  }

  private static String spelled(double value) {
    return BigDecimal.valueOf(value).stripTrailingZeros().toPlainString();
  }
}
