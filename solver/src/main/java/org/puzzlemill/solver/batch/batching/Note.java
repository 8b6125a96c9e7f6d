package org.puzzlemill.solver.batch.batching;

/** Something about the reading that the summary tells, and that belongs to no record. */
public sealed interface Note {
  /** How one file was read, such as "CSV, with the puzzle in 'quizzes'". */
  record ReadAs(String way) implements Note {}

  /**
   * Lines that were neither a record nor a comment.
   *
   * @param example the first as {@code file:line: text}; empty after a corpus's first few
   */
  record Skipped(long lines, String example) implements Note {}

  /** Records of the corpus of {@code --against} that cannot be read, and so may hide a leak. */
  record UnreadAgainst(long records) implements Note {}
}
