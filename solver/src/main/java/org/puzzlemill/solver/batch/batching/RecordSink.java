package org.puzzlemill.solver.batch.batching;

import org.puzzlemill.solver.batch.corpus.Entry;

/** Takes a corpus's records in order. */
@FunctionalInterface
public interface RecordSink {
  /** Drops them all. */
  RecordSink NONE =
      new RecordSink() {
        @Override
        public void add(Entry entry) {}

        @Override
        public void add(ClassicRecord record) {}

        @Override
        public void add(ClassicRun run) {}
      };

  void add(Entry entry);

  /** A sink that cares for speed takes these without making an object. */
  default void add(ClassicRecord record) {
    add(record.toEntry());
  }

  /** A sink that cares for speed takes these all at once. */
  default void add(ClassicRun run) {
    run.addEachTo(this);
  }

  /** May come before the first record, and after the last. */
  default void note(Note note) {}

  /** Says that no record may come until those so far have been answered. */
  default void pause() {}
}
