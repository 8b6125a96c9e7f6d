package org.puzzlemill.solver.core;

/** A step on a puzzle's way. Format 1 stores it by position: add constants at the end only. */
public enum Stage {
  BP,
  DPLL,
  SAT4J,
  GUIDED,
  /** Another program. A row has that solver's own name in its place. */
  OUTSIDE
}
