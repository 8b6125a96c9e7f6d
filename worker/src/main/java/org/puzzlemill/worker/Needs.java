package org.puzzlemill.worker;

import org.puzzlemill.protocol.message.BatchId;

/** Tells the jobs that a worker must do from those that it may skip. */
public interface Needs {
  Needs ALL = run -> true;

  boolean includeRun(String run);

  default boolean includeBatch(BatchId batch) {
    return includeRun(batch.run());
  }
}
