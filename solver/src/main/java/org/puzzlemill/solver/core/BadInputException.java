package org.puzzlemill.solver.core;

/** Something that the user supplied cannot be used. The message is written for that user. */
public final class BadInputException extends IllegalArgumentException {
  private static final long serialVersionUID = 1;

  public BadInputException(String message) {
    super(message);
  }

  /** A corpus may hold millions of bad records, and no one reads their stack traces. */
  @Override
  public synchronized Throwable fillInStackTrace() {
    return this;
  }
}
