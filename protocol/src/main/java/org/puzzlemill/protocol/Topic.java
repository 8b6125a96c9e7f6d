package org.puzzlemill.protocol;

/** The topics of one deployment, which share its prefix. */
public enum Topic {
  JOBS,
  /** The first few batches of every run. Workers prefer it, so small runs overtake large ones. */
  FIRST_JOBS,
  RESULTS,
  /** Compacted: the latest word on every run. */
  RUNS,
  /** Copies of the messages that could not be processed. */
  DEAD_LETTERS
}
