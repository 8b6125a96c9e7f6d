package org.puzzlemill.solver.engine.limits;

/** Unwinds the stating of rules that would not fit the heap. The puzzle stays undecided. */
public final class TooLarge extends RuntimeException {
  private static final long serialVersionUID = 1;

  public TooLarge(String message) {
    super(message, null, false, false);
  }
}
