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

  /** The record that last ended a partition's file. */
  private record Cut(long offset, Instant date) {}

  Reclaimer(
      Cluster cluster,
      Store store,
      Function<ProducerRecord<String, byte[]>, RecordMetadata> sender) {
    this.cluster = cluster;
    this.store = store;
    this.sender = sender;
  }

  /** Deletes what is spent, and ends the files of partitions that have fallen quiet. */
  synchronized void step() {
    Map<TopicPartition, Long> before = deletedBelow;
    deleteSpent();
    deletedBelow.forEach(
        (partition, spent) -> {
          if (spent.equals(before.get(partition))
              && lastCut(partition).date().isBefore(Instant.now())) {
            endFile(partition, spent);
          }
        });
  }

  /** The last step, which cannot wait for quiet. */
  synchronized void finish() {
    deleteSpent();
    deletedBelow.forEach(this::endFile);
  }

  private void deleteSpent() {
    Map<TopicPartition, Long> spent = spent();
    Map<TopicPartition, RecordsToDelete> request = new HashMap<>();
    spent.forEach(
        (partition, offset) -> {
          if (!offset.equals(deletedBelow.get(partition))) {
            request.put(partition, RecordsToDelete.beforeOffset(offset));
          }
        });
    if (!request.isEmpty()) {
      cluster.await(cluster.admin().deleteRecords(request).all());
    }
    deletedBelow = spent;
  }

  private void endFile(TopicPartition partition, long spent) {
    Cut last = lastCut(partition);
    if (spent > last.offset() + 1) {
      Instant date = SegmentEnd.dateAfter(last.date());
      long offset = sender.apply(SegmentEnd.of(partition, date)).offset();
      // An aggregator before this one may have just sent one, so the first does not count as done.
      cuts.put(partition, new Cut(cuts.containsKey(partition) ? offset : -1, date));
    }
  }

  private Cut lastCut(TopicPartition partition) {
    return cuts.getOrDefault(partition, new Cut(-1, Instant.EPOCH));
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
