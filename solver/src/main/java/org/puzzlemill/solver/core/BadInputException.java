package org.puzzlemill.solver.core;

/** Something that the user supplied cannot be used. The message is written for that user. */
public final class BadInputException extends IllegalArgumentException {
  private static final long serialVersionUID = 1;

  private final Problem problem;
  private final String subject;
  private final boolean isQuestion;

  public BadInputException(String message) {
    this(message, Problem.MALFORMED, "", false);
  }

  private BadInputException(String message, Problem problem, String subject, boolean isQuestion) {
    super(message);
    this.problem = problem;
    this.subject = subject;
    this.isQuestion = isQuestion;
  }

  /** The message names the option that settles it. */
  public static BadInputException ambiguous(String message) {
    return ambiguous(message, message);
  }

  /** For a doubt that records share, though their messages differ. */
  public static BadInputException ambiguous(String doubt, String message) {
    return new BadInputException(message, Problem.AMBIGUOUS, doubt, true);
  }

  /** For a genre or a rule, under the name that the record gives it. */
  public static BadInputException unsupported(String name, String message) {
    return new BadInputException(message, Problem.UNSUPPORTED, name, false);
  }

  /**
   * For a field or words that may state a rule. The message names the option that passes over them.
   */
  public static BadInputException unused(String name, String message) {
    return new BadInputException(message, Problem.UNSUPPORTED, name, true);
  }

  public Problem problem() {
    return problem;
  }

  /** What is unsupported or in doubt; empty for malformed input. */
  public String subject() {
    return subject;
  }

  /** Whether an option would settle it. */
  public boolean isQuestion() {
    return isQuestion;
  }

  /** A corpus may hold millions of bad records, and no one reads their stack traces. */
  @Override
  public synchronized Throwable fillInStackTrace() {
    return this;
  }
}
