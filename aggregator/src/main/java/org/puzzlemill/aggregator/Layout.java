package org.puzzlemill.aggregator;

import static java.util.Objects.requireNonNull;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.apache.kafka.clients.admin.TopicDescription;
import org.apache.kafka.common.TopicPartition;
import org.puzzlemill.aggregator.store.Position;
import org.puzzlemill.protocol.Cluster;
import org.puzzlemill.protocol.Topic;

/** The partitions of the results and runs topics as they are now, each with its topic's id. */
record Layout(Map<TopicPartition, Position.Partition> partitions) {
  static Layout of(Cluster cluster) {
    Map<TopicPartition, Position.Partition> partitions = new HashMap<>();
    List<String> names = List.of(cluster.name(Topic.RESULTS), cluster.name(Topic.RUNS));
    for (TopicDescription topic :
        cluster.await(cluster.admin().describeTopics(names).allTopicNames()).values()) {
      for (int number = 0; number < topic.partitions().size(); number++) {
        partitions.put(
            new TopicPartition(topic.name(), number),
            new Position.Partition(topic.topicId().toString(), number));
      }
    }
    return new Layout(partitions);
  }

  Position.Partition idOf(TopicPartition partition) {
    return requireNonNull(partitions.get(partition));
  }
}
