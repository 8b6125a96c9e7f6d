package org.puzzlemill.aggregator.store;

/**
 * Why an unfinished run was ended for good. Such a run keeps its results and takes no more. The
 * column {@code cancelled} holds the code, or 0 for a run that was not ended.
 */
public enum Ending {
  /** The user cancelled or deleted the run. */
  REQUESTED(1),

  /** Another run of the same files and options took its place. */
  REPLACED(2),

  /** A file changed while the run's command was reading it. */
  INPUT_CHANGED(3);

  private final int code;

  Ending(int code) {
    this.code = code;
  }

  int code() {
    return code;
  }
}
