package org.puzzlemill.solver.engine.evidence;

/** Why some work on a puzzle ended without its answer. */
public enum Setback {
  OUT_OF_TIME("the time limit ran out"),
  /** A stage reported a solution that is none, which is a defect of that stage or the checker. */
  REJECTED("internal error: the checker rejected a solution");

  private final String message;

  Setback(String message) {
    this.message = message;
  }

  /** For the user. */
  public String message() {
    return message;
  }
}
