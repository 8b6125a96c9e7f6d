package org.puzzlemill.solver.core;

/** Why a record is {@code invalid}. */
@Internal
public enum Problem {
  /** It breaks its format. */
  MALFORMED,
  /** It can be read in more than one way, and an option settles which. */
  AMBIGUOUS,
  /** It has a genre, a rule or a field that is not understood. */
  UNSUPPORTED
}
