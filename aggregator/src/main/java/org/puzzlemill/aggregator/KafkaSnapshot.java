package org.puzzlemill.aggregator;

import java.util.Map;
import org.puzzlemill.aggregator.store.Position;

/**
 * What the {@link Watchdog} needs to know of Kafka.
 *
 * @param solved the workers' committed offsets. They are read before {@code results}, so the result
 *     of every solved job lies before the ends in {@code results}.
 */
record KafkaSnapshot(
    Map<Position.Partition, Long> solved, LogRanges jobs, LogRanges results, LogRanges runs) {}
