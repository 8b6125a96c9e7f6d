package org.puzzlemill.aggregator;

import java.util.HashMap;
import java.util.Map;
import java.util.Set;
import java.util.function.Consumer;
import org.apache.kafka.clients.admin.RecordsToDelete;
import org.apache.kafka.clients.producer.ProducerRecord;
import org.apache.kafka.common.TopicPartition;
import org.puzzlemill.aggregator.store.Position;
import org.puzzlemill.aggregator.store.Store;
import org.puzzlemill.protocol.Cluster;
import org.puzzlemill.protocol.Topic;
import org.puzzlemill.protocol.message.RunEvent;

/** The aggregator's chores: telling workers of cancellations, and giving Kafka its disk back. */
final class Housekeeper {
  private static final int STEPS_BETWEEN_DELETIONS = 5;

  private final Cluster cluster;
  private final Store store;
  private final Consumer<ProducerRecord<String, byte[]>> sender;
  private Map<TopicPartition, Long> deletedBelow = Map.of();
  private int steps;

  Housekeeper(Cluster cluster, Store store, Consumer<ProducerRecord<String, byte[]>> sender) {
    this.cluster = cluster;
    this.store = store;
    this.sender = sender;
  }

  void step() {
    store
        .unannouncedCancellations()
        .forEach(run -> sender.accept(new RunEvent.Cancelled(run).toRecord(cluster)));
    if (++steps % STEPS_BETWEEN_DELETIONS == 0) {
      deleteSpentRecords();
    }
  }

  /**
   * Jobs go below the group's committed offsets, and results below the store's durable position.
   */
  private void deleteSpentRecords() {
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
    if (!spent.equals(deletedBelow)) {
      Map<TopicPartition, RecordsToDelete> request = new HashMap<>();
      spent.forEach(
          (partition, offset) -> request.put(partition, RecordsToDelete.beforeOffset(offset)));
      cluster.await(cluster.admin().deleteRecords(request).all());
      deletedBelow = spent;
    }
  }
}
