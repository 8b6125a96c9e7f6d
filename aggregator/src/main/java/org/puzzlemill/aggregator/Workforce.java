package org.puzzlemill.aggregator;

import static java.util.stream.Collectors.groupingBy;

import java.time.Duration;
import java.time.Instant;
import java.util.ArrayDeque;
import java.util.ArrayList;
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
  private final Backoff backoff = new Backoff();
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
    if (!backoff.takeTurn()) {
      return;
    }
    Map<String, Long> found = new TreeMap<>();
    try {
      String jobs = cluster.name(Topic.JOBS);
      var answer = cluster.admin().describeConsumerGroups(List.of(cluster.workerGroup())).all();
      for (var group : cluster.await(answer).values()) {
        for (var member : group.members()) {
          var assigned = member.assignment().topicPartitions();
          long count = assigned.stream().filter(each -> each.topic().equals(jobs)).count();
          found.merge(member.clientId(), count, Long::sum);
        }
      }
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
    backoff.hurry();
    return members.size();
  }

  synchronized List<Member> members() {
    backoff.hurry();
    forgetOld();
    Map<String, Long> puzzles =
        deliveries.stream()
            .collect(groupingBy(Delivery::worker, Collectors.summingLong(Delivery::puzzles)));
    double seconds = (double) WINDOW.toSeconds();
    List<Member> all = new ArrayList<>();
    members.forEach(
        (name, count) ->
            all.add(new Member(name, count, puzzles.getOrDefault(name, 0L) / seconds)));
    return all;
  }

  private void forgetOld() {
    Instant oldest = Instant.now().minus(WINDOW);
    while (!deliveries.isEmpty() && deliveries.element().time().isBefore(oldest)) {
      deliveries.remove();
    }
  }
}
