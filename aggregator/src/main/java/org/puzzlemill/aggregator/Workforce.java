package org.puzzlemill.aggregator;

import static java.util.stream.Collectors.groupingBy;

import java.time.Duration;
import java.time.Instant;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.Collectors;
import org.apache.kafka.common.errors.GroupIdNotFoundException;
import org.puzzlemill.protocol.Cluster;
import org.puzzlemill.protocol.Topic;
import org.puzzlemill.protocol.UnavailableException;

/** The workers in the group, and what each has delivered lately. For all threads. */
final class Workforce {
  private static final Duration WINDOW = Duration.ofSeconds(5);

  private final Cluster cluster;
  private final Pace pace = new Pace();
  private final Deque<Delivery> deliveries = new ArrayDeque<>();

  /** The number of partitions of the jobs topic, by worker. */
  private volatile Map<String, Long> members = Map.of();

  private record Delivery(Instant time, String worker, long puzzles) {}

  /** {@code rate} is in puzzles a second. */
  record Member(String name, long partitions, double rate) {}

  Workforce(Cluster cluster) {
    this.cluster = cluster;
  }

  /**
   * Asks Kafka who is there, often if anyone wants to know. While it does not answer, no one is.
   */
  void refresh() {
    if (!pace.takeTurn()) {
      return;
    }
    Map<String, Long> found = new TreeMap<>();
    try {
      cluster
          .await(cluster.admin().describeConsumerGroups(List.of(cluster.workerGroup())).all())
          .values()
          .stream()
          .flatMap(group -> group.members().stream())
          .forEach(
              member ->
                  found.merge(
                      member.clientId(),
                      member.assignment().topicPartitions().stream()
                          .filter(partition -> partition.topic().equals(cluster.name(Topic.JOBS)))
                          .count(),
                      Long::sum));
    } catch (UnavailableException e) {
      if (!(e.getCause() instanceof GroupIdNotFoundException)) {
        throw e;
      }
    } finally {
      members = found;
    }
  }

  synchronized void delivered(String worker, long puzzles) {
    deliveries.add(new Delivery(Instant.now(), worker, puzzles));
    forgetOld();
  }

  int size() {
    pace.hurry();
    return members.size();
  }

  synchronized List<Member> members() {
    pace.hurry();
    forgetOld();
    Map<String, Long> puzzles =
        deliveries.stream()
            .collect(groupingBy(Delivery::worker, Collectors.summingLong(Delivery::puzzles)));
    return members.entrySet().stream()
        .map(
            member ->
                new Member(
                    member.getKey(),
                    member.getValue(),
                    puzzles.getOrDefault(member.getKey(), 0L) / (double) WINDOW.toSeconds()))
        .toList();
  }

  private void forgetOld() {
    Instant oldest = Instant.now().minus(WINDOW);
    while (!deliveries.isEmpty() && deliveries.element().time().isBefore(oldest)) {
      deliveries.remove();
    }
  }
}
