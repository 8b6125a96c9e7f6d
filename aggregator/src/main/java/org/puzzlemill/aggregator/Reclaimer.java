package org.puzzlemill.aggregator;

import java.time.Instant;
import java.util.HashMap;
import java.util.Map;
import java.util.Set;
import java.util.function.Function;
import org.apache.kafka.clients.admin.RecordsToDelete;
import org.apache.kafka.clients.producer.ProducerRecord;
import org.apache.kafka.clients.producer.RecordMetadata;
import org.apache.kafka.common.TopicPartition;
import org.puzzlemill.aggregator.store.Position;
import org.puzzlemill.aggregator.store.Store;
import org.puzzlemill.protocol.Cluster;
import org.puzzlemill.protocol.Topic;
import org.puzzlemill.protocol.message.SegmentEnd;

/**
 * Gives Kafka its disk back: jobs below the group's committed offsets, and results below the
 * store's durable position.
 */
final class Reclaimer {
  private final Cluster cluster;
  private final Store store;
  private final Function<ProducerRecord<String, byte[]>, RecordMetadata> sender;
  private final Map<TopicPartition, Cut> cuts = new HashMap<>();
  private Map<TopicPartition, Long> deletedBelow = Map.of();

  /** Where and when a partition's file was last ended. */
  private record Cut(long offset, Instant time) {}

  Reclaimer(
      Cluster cluster,
      Store store,
      Function<ProducerRecord<String, byte[]>, RecordMetadata> sender) {
    this.cluster = cluster;
    this.store = store;
    this.sender = sender;
  }

  void step() {
    Map<TopicPartition, Long> spent = spent();
    Map<TopicPartition, RecordsToDelete> request = new HashMap<>();
    spent.forEach(
        (partition, offset) -> {
          if (!offset.equals(deletedBelow.get(partition))) {
            request.put(partition, RecordsToDelete.beforeOffset(offset));
          } else {
            endQuietFile(partition, offset);
          }
        });
    if (!request.isEmpty()) {
      cluster.await(cluster.admin().deleteRecords(request).all());
    }
    deletedBelow = spent;
  }

  /**
   * The last such record is dated ahead, and a file that starts with it cannot be ended before that
   * has passed.
   */
  private void endQuietFile(TopicPartition partition, long spent) {
    Cut last = cuts.getOrDefault(partition, new Cut(-1, Instant.EPOCH));
    if (spent > last.offset() + 1
        && last.time().plus(SegmentEnd.SEGMENT_TIME).isBefore(Instant.now())) {
      long offset = sender.apply(SegmentEnd.of(partition)).offset();
      // An aggregator before this one may have just sent one, so the first does not count as done.
      cuts.put(partition, new Cut(cuts.containsKey(partition) ? offset : -1, Instant.now()));
    }
  }

  private Map<TopicPartition, Long> spent() {
    Map<TopicPartition, Long> spent = new HashMap<>();
    Set<String> jobTopics = Set.of(cluster.name(Topic.JOBS), cluster.name(Topic.FIRST_JOBS));
    cluster
        .await(
            cluster
                .admin()
                .listConsumerGroupOffsets(cluster.workerGroup())
                .partitionsToOffsetAndMetadata())
        .forEach(
            (partition, committed) -> {
              if (committed != null && jobTopics.contains(partition.topic())) {
                spent.put(partition, committed.offset());
              }
            });
    Map<Position.Partition, Long> positions = store.positions();
    Layout.of(cluster)
        .partitions()
        .forEach(
            (partition, id) -> {
              if (partition.topic().equals(cluster.name(Topic.RESULTS))) {
                spent.put(partition, positions.getOrDefault(id, 0L));
              }
            });
    return spent;
  }
}
