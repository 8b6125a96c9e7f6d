package org.puzzlemill.solver.engine.sat;

import java.util.Arrays;

/**
 * The values of a {@link ClauseLearner}'s variables, in the order in which they got them, and why.
 * A literal's code is twice its variable, and one more for a negation.
 */
final class Trail {
  static final byte HOLDS = 1;
  static final byte FAILS = -1;

  /**
   * The reason of a decision. Any from 0 up is a clause's place, and any below {@link #THEORY} the
   * complement of the other code of a clause of two.
   */
  static final int DECIDED = -1;

  static final int THEORY = -2;

  /** By code. */
  byte[] values = {};

  // By variable.
  int[] levels = {};
  int[] reasons = {};

  int[] codes = {};
  int size;
  int level;

  static int code(int literal) {
    return literal < 0 ? 1 - 2 * literal : 2 * literal;
  }

  static int literal(int code) {
    return (code & 1) == 0 ? code >> 1 : -(code >> 1);
  }

  /** Makes room for the variables up to this one. */
  void grow(int last) {
    values = Arrays.copyOf(values, 2 * last + 2);
    levels = Arrays.copyOf(levels, last + 1);
    reasons = Arrays.copyOf(reasons, last + 1);
    codes = Arrays.copyOf(codes, last + 1);
  }

  void set(int code, int reason) {
    values[code] = HOLDS;
    values[code ^ 1] = FAILS;
    levels[code >> 1] = level;
    reasons[code >> 1] = reason;
    codes[size++] = code;
  }
}
