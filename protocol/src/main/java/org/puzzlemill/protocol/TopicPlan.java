package org.puzzlemill.protocol;

import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.apache.kafka.clients.admin.Admin;
import org.apache.kafka.clients.admin.NewTopic;
import org.apache.kafka.common.KafkaFuture;
import org.apache.kafka.common.errors.TopicExistsException;
import org.puzzlemill.protocol.message.SegmentEnd;
import org.puzzlemill.solver.core.Options;

/** The topics that a deployment needs, and how a missing one is made. */
final class TopicPlan {
  private static final int RESULT_PARTITIONS = 4;

  private TopicPlan() {}

  static void createMissing(Cluster cluster, Options options) {
    Admin admin = cluster.admin();
    int replicas =
        options
            .find(Cluster.REPLICATION)
            .orElseGet(() -> Math.min(3L, cluster.await(admin.describeCluster().nodes()).size()))
            .intValue();
    Set<String> existing = cluster.await(admin.listTopics().names());
    List<NewTopic> missing =
        Arrays.stream(Topic.values())
            .filter(topic -> !existing.contains(cluster.name(topic)))
            .map(
                topic ->
                    plan(
                        cluster.name(topic),
                        topic,
                        options.get(Cluster.PARTITIONS).intValue(),
                        Math.max(1, replicas)))
            .toList();
    for (KafkaFuture<Void> creation : admin.createTopics(missing).values().values()) {
      try {
        cluster.await(creation);
      } catch (UnavailableException e) {
        if (!(e.getCause() instanceof TopicExistsException)) {
          throw e;
        }
      }
    }
  }

  /** Nothing expires: the aggregator deletes records once they are done with. */
  private static NewTopic plan(String name, Topic topic, int jobPartitions, int replicas) {
    int partitions =
        switch (topic) {
          case JOBS, FIRST_JOBS -> jobPartitions;
          case RESULTS -> Math.min(RESULT_PARTITIONS, jobPartitions);
          case RUNS, DEAD_LETTERS -> 1;
        };
    return new NewTopic(name, partitions, (short) replicas)
        .configs(
            Map.of(
                "cleanup.policy", topic == Topic.RUNS ? "compact" : "delete",
                "retention.ms", "-1",
                "retention.bytes", "-1",
                "segment.bytes", Integer.toString(2 * Cluster.MAX_MESSAGE_BYTES),
                "segment.ms", Long.toString(SegmentEnd.SEGMENT_TIME.toMillis()),
                "max.message.bytes", Integer.toString(Cluster.MAX_MESSAGE_BYTES),
                "min.insync.replicas", Integer.toString(replicas >= 3 ? 2 : 1)));
  }
}
