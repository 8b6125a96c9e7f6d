package org.puzzlemill.aggregator;

import java.util.Map;
import org.puzzlemill.aggregator.store.Position;

/** The offsets at which some partitions started and ended at one moment. */
record LogRanges(Map<Position.Partition, Long> starts, Map<Position.Partition, Long> ends) {
  /**
   * Whether a reader can get no more of the records that an earlier look found: it has read each of
   * them, or the record has expired, or its topic is gone.
   *
   * @param progress the reader's next offset in each partition that it has begun
   */
  boolean hasNothingLeftOf(LogRanges earlier, Map<Position.Partition, Long> progress) {
    return starts.entrySet().stream()
        .allMatch(
            start ->
                Math.max(start.getValue(), progress.getOrDefault(start.getKey(), 0L))
                    >= earlier.ends.getOrDefault(start.getKey(), 0L));
  }

  boolean isReadBy(Map<Position.Partition, Long> progress) {
    return hasNothingLeftOf(this, progress);
  }
}
