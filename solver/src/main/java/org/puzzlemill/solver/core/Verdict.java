package org.puzzlemill.solver.core;

/** What is known about a puzzle. Format 1 stores it by position: add constants at the end only. */
public enum Verdict {
  /** Proven to have exactly one solution. */
  UNIQUE,
  /** Proven by two different solutions. */
  MULTIPLE,
  /** Proven to have no solution. */
  UNSAT,
  /** Has a solution; whether it has another is undetermined. */
  SOLVED,
  /** Nothing was found within the limits. */
  UNKNOWN,
  /** The record could not be read. */
  INVALID
}
