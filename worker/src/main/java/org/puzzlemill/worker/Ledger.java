package org.puzzlemill.worker;

import java.util.ArrayDeque;
import java.util.Collection;
import java.util.Deque;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.stream.Stream;
import org.apache.kafka.clients.consumer.OffsetAndMetadata;
import org.apache.kafka.common.TopicPartition;

/** The tasks of each partition, in offset order. Belongs to the polling thread. */
final class Ledger {
  private final Map<TopicPartition, Deque<Task>> tasks = new HashMap<>();
  private final Map<TopicPartition, OffsetAndMetadata> safe = new HashMap<>();

  void add(Task task) {
    TopicPartition partition = new TopicPartition(task.record().topic(), task.record().partition());
    tasks.computeIfAbsent(partition, key -> new ArrayDeque<>()).add(task);
  }

  /** For each partition, the offset below which every record is finished. */
  Map<TopicPartition, OffsetAndMetadata> safeOffsets() {
    tasks.forEach(
        (partition, queue) -> {
          while (!queue.isEmpty() && queue.element().isFinished()) {
            safe.put(partition, new OffsetAndMetadata(queue.remove().record().offset() + 1));
          }
        });
    return Map.copyOf(safe);
  }

  Stream<Task> unfinished() {
    return tasks.values().stream().flatMap(Deque::stream).filter(task -> !task.isFinished());
  }

  /**
   * Forgets partitions, and returns their unfinished tasks. Nothing is committed for them after.
   */
  List<Task> remove(Collection<TopicPartition> partitions) {
    safe.keySet().removeAll(partitions);
    return partitions.stream()
        .map(tasks::remove)
        .filter(Objects::nonNull)
        .flatMap(Deque::stream)
        .filter(task -> !task.isFinished())
        .toList();
  }
}
