package org.puzzlemill.aggregator;

import static java.util.Objects.requireNonNull;
import static java.util.stream.Collectors.toMap;

import java.util.List;
import java.util.Map;
import java.util.function.Function;
import org.apache.kafka.clients.admin.OffsetSpec;
import org.apache.kafka.clients.consumer.OffsetAndMetadata;
import org.apache.kafka.common.TopicPartition;
import org.puzzlemill.aggregator.store.Position;
import org.puzzlemill.aggregator.store.Store;
import org.puzzlemill.protocol.Cluster;
import org.puzzlemill.protocol.Topic;
import org.puzzlemill.protocol.Topics;

/** How far Kafka's partitions reach and have been worked through, for one look at the topics. */
record Offsets(Cluster cluster, Topics topics) {
  static Offsets now(Cluster cluster) {
    return new Offsets(cluster, cluster.look());
  }

  Position.Partition idOf(TopicPartition partition) {
    return new Position.Partition(topics.id(partition), partition.partition());
  }

  /** For each partition of jobs, the offset below which the workers have finished them. */
  Map<TopicPartition, Long> solved() {
    Map<TopicPartition, OffsetAndMetadata> committed =
        cluster.await(
            cluster
                .admin()
                .listConsumerGroupOffsets(cluster.workerGroup())
                .partitionsToOffsetAndMetadata());
    return each(
        topics.partitions(Topic.JOBS, Topic.FIRST_JOBS),
        partition -> topics.offset(partition, committed.get(partition)));
  }

  /** For each partition of these topics, the offset below which the store has them. */
  Map<TopicPartition, Long> stored(Store store, Topic... read) {
    Map<Position.Partition, Long> positions = store.positions();
    return each(topics.partitions(read), partition -> positions.getOrDefault(idOf(partition), 0L));
  }

  /** Where these topics end now. */
  Map<Position.Partition, Long> ends(Topic... which) {
    return list(topics.partitions(which), OffsetSpec.latest()).entrySet().stream()
        .collect(toMap(end -> idOf(end.getKey()), Map.Entry::getValue));
  }

  /**
   * Whether no record before some earlier ends is still to come: each has been worked through, has
   * expired, or was in a topic that is gone.
   */
  boolean arePast(Map<Position.Partition, Long> ends, Map<TopicPartition, Long> progress) {
    Function<TopicPartition, Long> end = partition -> ends.getOrDefault(idOf(partition), 0L);
    List<TopicPartition> behind =
        progress.entrySet().stream()
            .filter(each -> each.getValue() < end.apply(each.getKey()))
            .map(Map.Entry::getKey)
            .toList();
    return list(behind, OffsetSpec.earliest()).entrySet().stream()
        .allMatch(start -> start.getValue() >= end.apply(start.getKey()));
  }

  /** Whether the store has all that is in a topic now. */
  boolean isRead(Store store, Topic topic) {
    return arePast(ends(topic), stored(store, topic));
  }

  private Map<TopicPartition, Long> list(List<TopicPartition> partitions, OffsetSpec which) {
    var found =
        cluster.await(cluster.admin().listOffsets(each(partitions, partition -> which)).all());
    return each(partitions, partition -> requireNonNull(found.get(partition)).offset());
  }

  private static <T> Map<TopicPartition, T> each(
      List<TopicPartition> partitions, Function<TopicPartition, T> value) {
    return partitions.stream().collect(toMap(partition -> partition, value));
  }
}
