package org.puzzlemill.aggregator;

import java.time.Instant;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.apache.kafka.clients.admin.RecordsToDelete;
import org.apache.kafka.common.TopicPartition;
import org.puzzlemill.aggregator.store.Store;
import org.puzzlemill.protocol.Cluster;
import org.puzzlemill.protocol.SegmentEnd;
import org.puzzlemill.protocol.Topic;
import org.puzzlemill.protocol.Topics;
import org.puzzlemill.protocol.client.Sender;

/**
 * Gives Kafka its disk back: jobs below the group's committed offsets, and results below the
 * store's durable position.
 */
final class Reclaimer {
  /**
   * Fewer records than this, as a run by splits leaves between two turns, take no room to speak of.
   */
  private static final int WORTH_A_HURRY = 64;

  private final Cluster cluster;
  private final Store store;
  private final Sender sender;
  private final Backoff backoff = new Backoff();
  private final Map<TopicPartition, Cut> cuts = new HashMap<>();
  private Map<TopicPartition, Long> deletedBelow = Map.of();

  /** By topic id: whether it helps to end its files. */
  private final Map<String, Boolean> takesCuts = new HashMap<>();

  /** The record that last ended a partition's file. */
  private record Cut(long offset, Instant date) {}

  Reclaimer(Cluster cluster, Store store, Sender sender) {
    this.cluster = cluster;
    this.store = store;
    this.sender = sender;
  }

  /** Deletes what is spent, and ends the files of partitions that have fallen quiet. */
  synchronized void step() {
    if (!backoff.takeTurn()) {
      return;
    }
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
    Offsets offsets = Offsets.now(cluster);
    noteNewTopics(offsets.topics());
    Map<TopicPartition, Long> spent = new HashMap<>(offsets.solved());
    spent.putAll(store.positions(offsets.topics(), Topic.RESULTS));
    spent.values().removeIf(offset -> offset == 0);
    Map<TopicPartition, RecordsToDelete> request = new HashMap<>();
    spent.forEach(
        (partition, offset) -> {
          if (!offset.equals(deletedBelow.get(partition))) {
            request.put(partition, RecordsToDelete.beforeOffset(offset));
          }
        });
    if (sum(spent) - sum(deletedBelow) >= WORTH_A_HURRY) {
      backoff.hurry();
    }
    if (!request.isEmpty()) {
      cluster.await(cluster.admin().deleteRecords(request).all());
    }
    deletedBelow = spent;
  }

  private static long sum(Map<TopicPartition, Long> offsets) {
    return offsets.values().stream().mapToLong(Long::longValue).sum();
  }

  private void noteNewTopics(Topics topics) {
    for (Topic topic : List.of(Topic.JOBS, Topic.FIRST_JOBS, Topic.RESULTS)) {
      if (!takesCuts.containsKey(topics.id(topic))) {
        takesCuts.put(topics.id(topic), cluster.settings(topic).endsSegmentsOnRequest());
        cuts.clear();
        deletedBelow = Map.of();
      }
    }
  }

  private void endFile(TopicPartition partition, long spent) {
    Cut last = lastCut(partition);
    if (spent > last.offset() + 1
        && takesCuts.getOrDefault(cluster.topics().id(partition), false)) {
      Instant date = SegmentEnd.dateAfter(last.date());
      long offset = sender.deliver(SegmentEnd.of(partition, date)).offset();
      // An aggregator before this one may have just sent one, so the first does not count as done.
      cuts.put(partition, new Cut(cuts.containsKey(partition) ? offset : -1, date));
    }
  }

  private Cut lastCut(TopicPartition partition) {
    return cuts.getOrDefault(partition, new Cut(-1, Instant.EPOCH));
  }
}
