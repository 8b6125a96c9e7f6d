package org.puzzlemill.solver.batch.batching;

import org.puzzlemill.solver.batch.corpus.Entry;

/** Takes a corpus's records in order. */
@FunctionalInterface
public interface RecordSink {
  void add(Entry entry);

  /** A sink that cares for speed takes these without making an object. */
  default void add(ClassicRecord record) {
    add(record.toEntry());
  }

  /** May come before the first record, and after the last. */
  default void note(Note note) {}
}
