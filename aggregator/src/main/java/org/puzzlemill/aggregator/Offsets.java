package org.puzzlemill.aggregator;

import static java.util.Objects.requireNonNull;
import static java.util.stream.Collectors.toMap;

import java.util.List;
import java.util.Map;
import java.util.function.Function;
import org.apache.kafka.clients.admin.OffsetSpec;
import org.apache.kafka.clients.consumer.KafkaConsumer;
import org.apache.kafka.common.TopicPartition;
import org.puzzlemill.aggregator.store.Position;
import org.puzzlemill.protocol.Cluster;
import org.puzzlemill.protocol.ServiceLoop;
import org.puzzlemill.protocol.Topic;
import org.puzzlemill.protocol.Topics;

/** Asks Kafka how far its partitions reach and have been worked through. */
record Offsets(Cluster cluster, Topics topics) {
  static Offsets now(Cluster cluster) {
    return new Offsets(cluster, cluster.look());
  }

  /** For each partition of jobs, the offset below which the workers have finished them. */
  Map<TopicPartition, Long> solved() {
    var answer = cluster.admin().listConsumerGroupOffsets(cluster.workerGroup());
    var committed = cluster.await(answer.partitionsToOffsetAndMetadata());
    return each(
        topics.partitions(Topic.JOBS, Topic.FIRST_JOBS),
        partition -> topics.offset(partition, committed.get(partition)));
  }

  LogRanges ranges(Topic... which) {
    List<TopicPartition> partitions = topics.partitions(which);
    return new LogRanges(
        list(partitions, OffsetSpec.earliest()), list(partitions, OffsetSpec.latest()));
  }

  KafkaSnapshot snapshot() {
    Map<Position.Partition, Long> solved = byTopicId(solved());
    return new KafkaSnapshot(
        solved, ranges(Topic.JOBS, Topic.FIRST_JOBS), ranges(Topic.RESULTS), ranges(Topic.RUNS));
  }

  /** Whether the runs topic has a status of this run. */
  boolean hasStatusOf(String run) {
    TopicPartition runs = new TopicPartition(cluster.name(Topic.RUNS), 0);
    try (KafkaConsumer<String, byte[]> reader = cluster.reader("aggregator-watchdog")) {
      reader.assign(List.of(runs));
      for (long end = requireNonNull(reader.endOffsets(List.of(runs)).get(runs));
          reader.position(runs) < end; ) {
        if (reader.poll(ServiceLoop.LONG_TICK).records(runs).stream()
            .anyMatch(record -> run.equals(record.key()))) {
          return true;
        }
      }
      return false;
    }
  }

  private Map<Position.Partition, Long> list(List<TopicPartition> partitions, OffsetSpec which) {
    var found =
        cluster.await(cluster.admin().listOffsets(each(partitions, partition -> which)).all());
    return byTopicId(each(partitions, partition -> requireNonNull(found.get(partition)).offset()));
  }

  private Map<Position.Partition, Long> byTopicId(Map<TopicPartition, Long> offsets) {
    return offsets.entrySet().stream()
        .collect(toMap(each -> Position.Partition.of(topics, each.getKey()), Map.Entry::getValue));
  }

  private static <T> Map<TopicPartition, T> each(
      List<TopicPartition> partitions, Function<TopicPartition, T> value) {
    return partitions.stream().collect(toMap(partition -> partition, value));
  }
}
