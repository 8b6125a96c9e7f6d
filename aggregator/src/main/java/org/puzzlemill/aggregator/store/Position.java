package org.puzzlemill.aggregator.store;

import org.apache.kafka.common.TopicPartition;
import org.puzzlemill.protocol.Topics;

/** How far the aggregator has read. A topic goes by its id, as a name may be a new topic's. */
public record Position(Partition partition, long next) {
  /** A partition of the topic with this id. */
  public record Partition(String topicId, int number) {
    public static Partition of(Topics topics, TopicPartition partition) {
      return new Partition(topics.id(partition), partition.partition());
    }
  }
}
