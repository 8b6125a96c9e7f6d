package org.puzzlemill.worker;

import java.time.Duration;
import java.util.ArrayDeque;
import java.util.Collection;
import java.util.Deque;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.LongSupplier;
import java.util.stream.Stream;
import org.apache.kafka.common.TopicPartition;
import org.puzzlemill.protocol.message.BatchId;

/**
 * The tasks of each partition in offset order, and what may be committed for them and when. It has
 * no Kafka client, and belongs to the polling thread.
 */
final class Ledger {
  private static final Duration COMMIT_PERIOD = Duration.ofMillis(500);
  private static final int REMEMBERED = 1024;

  private final Map<Map.Entry<TopicPartition, BatchId>, Long> firstOffsets = new LinkedHashMap<>();
  private final Map<TopicPartition, Deque<Task>> tasks = new HashMap<>();
  private final Map<TopicPartition, Long> safe = new HashMap<>();
  private final LongSupplier nanoClock;
  private Map<TopicPartition, Long> committed = Map.of();
  private long nextCommit;

  /** The clock counts nanoseconds, as {@link System#nanoTime} does. */
  Ledger(LongSupplier nanoClock) {
    this.nanoClock = nanoClock;
    nextCommit = nanoClock.getAsLong();
  }

  /**
   * Returns false for a later copy of a batch that was taken lately, as a resumed run leaves them.
   * The first copy answers for both: until it is finished, nothing past it is committed.
   */
  boolean add(Task task) {
    TopicPartition partition = new TopicPartition(task.record().topic(), task.record().partition());
    tasks.computeIfAbsent(partition, key -> new ArrayDeque<>()).add(task);
    if (task.id().isEmpty()) {
      return true;
    }
    if (firstOffsets.size() > REMEMBERED) {
      firstOffsets.remove(firstOffsets.keySet().iterator().next());
    }
    return firstOffsets.computeIfAbsent(
            Map.entry(partition, task.id().get()), batch -> task.record().offset())
        >= task.record().offset();
  }

  /** For each partition, the offset below which every record is finished. */
  Map<TopicPartition, Long> safeOffsets() {
    tasks.forEach(
        (partition, queue) -> {
          while (!queue.isEmpty() && queue.element().isFinished()) {
            safe.put(partition, queue.remove().record().offset() + 1);
          }
        });
    return Map.copyOf(safe);
  }

  /**
   * The safe offsets, which count as committed from now on. None if they are committed already, or
   * if the last turn was less than half a second ago.
   */
  Map<TopicPartition, Long> takeDueCommit() {
    long now = nanoClock.getAsLong();
    if (now - nextCommit < 0) {
      return Map.of();
    }
    nextCommit = now + COMMIT_PERIOD.toNanos();
    Map<TopicPartition, Long> before = committed;
    committed = safeOffsets();
    return committed.equals(before) ? Map.of() : committed;
  }

  /** Makes the next turn commit again. */
  void commitFailed() {
    committed = Map.of();
  }

  Stream<Task> unfinished() {
    return tasks.values().stream().flatMap(Deque::stream).filter(task -> !task.isFinished());
  }

  /**
   * Forgets partitions, and returns their unfinished tasks. Nothing is committed for them after.
   */
  List<Task> remove(Collection<TopicPartition> partitions) {
    safe.keySet().removeAll(partitions);
    firstOffsets.clear();
    committed = Map.of();
    return partitions.stream()
        .map(tasks::remove)
        .filter(Objects::nonNull)
        .flatMap(Deque::stream)
        .filter(task -> !task.isFinished())
        .toList();
  }
}
