package org.puzzlemill.protocol;

import java.time.Duration;
import java.time.Instant;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Stream;
import org.apache.kafka.clients.consumer.ConsumerRecord;
import org.apache.kafka.clients.consumer.KafkaConsumer;
import org.apache.kafka.common.TopicPartition;
import org.apache.kafka.common.errors.GroupIdNotFoundException;
import org.apache.kafka.common.errors.GroupNotEmptyException;

/** Deletes a deployment's topics and its workers' group, unless they are in use. */
public record TopicRemoval(Cluster cluster) {
  /** A command's worker stays a member of its group for one session after it has ended. */
  private static final Duration SESSION = Duration.ofSeconds(15);

  /**
   * Returns the names of the topics that there were.
   *
   * @param isSpent whether it is known that no job or result in them is still needed
   */
  public List<String> run(boolean isSpent) {
    Set<String> all =
        cluster.persist(SESSION, () -> cluster.await(cluster.admin().listTopics().names()));
    List<String> ours = Stream.of(Topic.values()).map(cluster::name).filter(all::contains).toList();
    if (!isSpent && ours.size() == Topic.values().length && hasUnsolvedJobs()) {
      throw new UnavailableException(
          "the topic "
              + cluster.name(Topic.JOBS)
              + " has jobs that no worker has finished; finish them, or name their store with --data-dir");
    }
    deleteGroup();
    cluster.await(cluster.admin().deleteTopics(ours).all());
    return ours;
  }

  private boolean hasUnsolvedJobs() {
    Topics topics = cluster.look();
    var committed =
        cluster.await(
            cluster
                .admin()
                .listConsumerGroupOffsets(cluster.workerGroup())
                .partitionsToOffsetAndMetadata());
    List<TopicPartition> jobs = topics.partitions(Topic.JOBS, Topic.FIRST_JOBS);
    try (KafkaConsumer<String, byte[]> reader = cluster.reader("delete-topics")) {
      reader.assign(jobs);
      jobs.forEach(
          partition -> reader.seek(partition, topics.offset(partition, committed.get(partition))));
      Map<TopicPartition, Long> ends = reader.endOffsets(jobs);
      while (jobs.stream()
          .anyMatch(partition -> reader.position(partition) < ends.getOrDefault(partition, 0L))) {
        for (ConsumerRecord<String, byte[]> record : reader.poll(ServiceLoop.LONG_TICK)) {
          if (!SegmentEnd.is(record)) {
            return true;
          }
        }
      }
      return false;
    }
  }

  private void deleteGroup() {
    for (Instant limit = Instant.now().plus(SESSION); ; ServiceLoop.pause(Duration.ofMillis(500))) {
      try {
        cluster.await(cluster.admin().deleteConsumerGroups(List.of(cluster.workerGroup())).all());
        return;
      } catch (UnavailableException e) {
        if (e.isFrom(GroupIdNotFoundException.class)) {
          return;
        } else if (!e.isFrom(GroupNotEmptyException.class)) {
          throw e;
        } else if (Instant.now().isAfter(limit)) {
          throw new UnavailableException(
              "the group " + cluster.workerGroup() + " has workers; stop the services first");
        }
      }
    }
  }
}
