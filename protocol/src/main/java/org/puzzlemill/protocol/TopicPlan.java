package org.puzzlemill.protocol;

import static java.util.Objects.requireNonNull;

import java.time.Duration;
import java.util.EnumMap;
import java.util.EnumSet;
import java.util.HashMap;
import java.util.Iterator;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Stream;
import org.apache.kafka.clients.admin.DescribeTopicsOptions;
import org.apache.kafka.clients.admin.ListOffsetsOptions;
import org.apache.kafka.clients.admin.NewTopic;
import org.apache.kafka.clients.admin.OffsetSpec;
import org.apache.kafka.clients.admin.TopicDescription;
import org.apache.kafka.common.KafkaFuture;
import org.apache.kafka.common.TopicPartition;
import org.apache.kafka.common.errors.AuthorizationException;
import org.apache.kafka.common.errors.InvalidConfigurationException;
import org.apache.kafka.common.errors.InvalidRequestException;
import org.apache.kafka.common.errors.PolicyViolationException;
import org.apache.kafka.common.errors.TopicExistsException;
import org.apache.kafka.common.errors.UnknownTopicOrPartitionException;
import org.puzzlemill.solver.core.Options;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/** The topics that a deployment needs, and how a missing one is made. */
record TopicPlan(Cluster cluster, Options options) {
  private static final int RESULT_PARTITIONS = 4;

  /** The most that MSK Serverless and Confluent Cloud allow. */
  private static final int MANAGED_MESSAGE_BYTES = 8 << 20;

  private static final int FEW_PARTITIONS = 200;
  private static final Duration SET_UP_TIME = Duration.ofMinutes(10);
  private static final Logger LOG = LoggerFactory.getLogger(TopicPlan.class);

  /** Makes the topics that are missing, and describes all. */
  Topics complete() {
    Map<Topic, TopicDescription> found = describe();
    Set<Topic> missing = EnumSet.allOf(Topic.class);
    missing.removeAll(found.keySet());
    if (!missing.isEmpty()) {
      List<String> names = missing.stream().map(cluster::name).toList();
      if (create(EnumSet.copyOf(missing)) && !cluster.topics().descriptions().isEmpty()) {
        LOG.warn("Made again the topics that were deleted: {}", String.join(", ", names));
      }
      awaitManyPartitions(missing);
      found = describe();
    }
    if (found.size() < Topic.values().length) {
      throw new UnavailableException(
          "the topics are being made",
          new UnknownTopicOrPartitionException("not all are there yet"));
    }
    return new Topics(found);
  }

  /** A broker takes minutes over thousands of new partitions, and seems to be away meanwhile. */
  private void awaitManyPartitions(Set<Topic> made) {
    long count = options.get(Cluster.PARTITIONS);
    if (count > FEW_PARTITIONS && made.contains(Topic.JOBS)) {
      LOG.info("Waiting for Kafka to set up {} partitions", 2 * count);
      Map<TopicPartition, OffsetSpec> firsts = new HashMap<>();
      for (Topic topic : List.of(Topic.JOBS, Topic.FIRST_JOBS)) {
        firsts.put(new TopicPartition(cluster.name(topic), 0), OffsetSpec.latest());
      }
      ListOffsetsOptions patient = new ListOffsetsOptions().timeoutMs((int) SET_UP_TIME.toMillis());
      cluster.await(cluster.admin().listOffsets(firsts, patient).all(), SET_UP_TIME);
    }
  }

  private Map<Topic, TopicDescription> describe() {
    List<String> names = Stream.of(Topic.values()).map(cluster::name).toList();
    DescribeTopicsOptions withRights =
        new DescribeTopicsOptions().includeAuthorizedOperations(true);
    withRights.timeoutMs((int) cluster.callTimeout().toMillis());
    var answers = cluster.admin().describeTopics(names, withRights).topicNameValues();
    Map<Topic, TopicDescription> found = new EnumMap<>(Topic.class);
    for (Topic topic : Topic.values()) {
      try {
        found.put(topic, cluster.await(requireNonNull(answers.get(cluster.name(topic)))));
      } catch (UnavailableException e) {
        if (e.isFrom(AuthorizationException.class)) {
          throw Requirements.denied(List.of("Describe on topic " + cluster.name(topic)));
        } else if (!e.isFrom(UnknownTopicOrPartitionException.class)) {
          throw e;
        }
      }
    }
    return found;
  }

  /**
   * Asks for less until the cluster's policy agrees. Returns false if others made them all first.
   */
  private boolean create(Set<Topic> missing) {
    int replicas =
        options.find(Cluster.REPLICATION).map(Long::intValue).orElseGet(this::usualReplicas);
    boolean madeAny = false;
    for (Iterator<Map<String, String>> wishes = wishes(replicas).iterator(); !missing.isEmpty(); ) {
      Map<String, String> settings = wishes.next();
      List<NewTopic> plans = missing.stream().map(each -> plan(each, replicas, settings)).toList();
      Map<String, KafkaFuture<Void>> answers = cluster.admin().createTopics(plans).values();
      for (Topic topic : List.copyOf(missing)) {
        String name = cluster.name(topic);
        try {
          cluster.await(requireNonNull(answers.get(name)));
          madeAny = true;
          missing.remove(topic);
        } catch (UnavailableException e) {
          if (e.isFrom(TopicExistsException.class)) {
            missing.remove(topic);
          } else if (e.isFrom(AuthorizationException.class)) {
            throw Requirements.denied(
                List.of("Create on topic " + name + ", which does not exist"));
          } else if (!isRefusal(e) || !wishes.hasNext()) {
            throw new UnavailableException(
                "Kafka does not make the topic " + name, requireNonNull(e.getCause()));
          }
        }
      }
    }
    return madeAny;
  }

  private int usualReplicas() {
    return Math.min(
        3, Math.max(1, cluster.await(cluster.admin().describeCluster().nodes()).size()));
  }

  /**
   * Kafka derives other failures from InvalidConfigurationException, so the class itself counts.
   */
  private static boolean isRefusal(UnavailableException failure) {
    return failure.isFrom(PolicyViolationException.class)
        || failure.isFrom(InvalidRequestException.class)
        || requireNonNull(failure.getCause()).getClass() == InvalidConfigurationException.class;
  }

  /**
   * Every choice of settings, the best first. What stands earlier here is given up later. Nothing
   * should expire: the aggregator deletes records once they are done with.
   */
  private static List<Map<String, String>> wishes(int replicas) {
    List<List<Map<String, String>>> choices =
        List.of(
            List.of(Map.of("retention.ms", "-1"), Map.of()),
            List.of(Map.of("retention.bytes", "-1"), Map.of()),
            List.of(Map.of("min.insync.replicas", replicas >= 3 ? "2" : "1"), Map.of()),
            List.of(
                Map.of("max.message.bytes", Integer.toString(Cluster.MAX_MESSAGE_BYTES)),
                Map.of("max.message.bytes", Integer.toString(MANAGED_MESSAGE_BYTES)),
                Map.of()),
            List.of(
                Map.of(
                    "segment.bytes", Integer.toString(2 * Cluster.MAX_MESSAGE_BYTES),
                    "segment.ms", Long.toString(SegmentEnd.SEGMENT_TIME.toMillis())),
                Map.of()));
    List<Map<String, String>> wishes = List.of(Map.of());
    for (List<Map<String, String>> choice : choices) {
      wishes =
          wishes.stream().flatMap(wish -> choice.stream().map(more -> joined(wish, more))).toList();
    }
    return wishes;
  }

  private static Map<String, String> joined(Map<String, String> some, Map<String, String> more) {
    Map<String, String> all = new HashMap<>(some);
    all.putAll(more);
    return all;
  }

  private NewTopic plan(Topic topic, int replicas, Map<String, String> settings) {
    int jobPartitions = options.get(Cluster.PARTITIONS).intValue();
    int partitions =
        switch (topic) {
          case JOBS, FIRST_JOBS -> jobPartitions;
          case RESULTS -> Math.min(RESULT_PARTITIONS, jobPartitions);
          case RUNS, DEAD_LETTERS -> 1;
        };
    return new NewTopic(cluster.name(topic), partitions, (short) replicas)
        .configs(
            joined(settings, Map.of("cleanup.policy", topic == Topic.RUNS ? "compact" : "delete")));
  }
}
