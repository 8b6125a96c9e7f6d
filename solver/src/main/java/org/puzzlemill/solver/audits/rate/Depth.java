package org.puzzlemill.solver.audits.rate;

/** How far ahead one must look to solve a puzzle of any genre. */
public enum Depth {
  /** Only what the rules force. */
  PROPAGATION,
  /** A value goes if assuming it leads to a contradiction. */
  PROBING,
  /** The same, where it takes probing to find the contradiction. */
  NESTED_PROBING,
  SEARCH;

  /** The depth of a difficulty. */
  public static Depth of(double difficulty) {
    return values()[Math.max(0, Math.min(values().length, (int) difficulty) - 1)];
  }

  /** The whole part is the depth's, from 1. */
  @SuppressWarnings("EnumOrdinal") // The order is the scale.
  double difficulty(long hundredths) {
    return (100L * (ordinal() + 1) + Math.min(99, hundredths)) / 100.0;
  }
}
