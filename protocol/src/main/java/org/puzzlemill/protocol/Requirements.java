package org.puzzlemill.protocol;

import java.time.Duration;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Stream;
import org.apache.kafka.common.acl.AclOperation;
import org.apache.kafka.common.errors.AuthorizationException;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/** Checks what services ask of Kafka before they start: rights, message size and topic settings. */
public final class Requirements {
  /** A full batch of Sudokus, or of their results, fits in this. */
  private static final int LEAST_MESSAGE_BYTES = 1_000_000;

  private static final Logger LOG = LoggerFactory.getLogger(Requirements.class);

  private final Cluster cluster;
  private final List<Role> roles;

  /** The topics of which each warning is true. */
  private final Map<String, List<String>> warnings = new LinkedHashMap<>();

  private Requirements(Cluster cluster, List<Role> roles) {
    this.cluster = cluster;
    this.roles = roles;
  }

  /**
   * Throws for what these services cannot do without, and logs what merely limits them. Waits for
   * Kafka as long as it is allowed.
   */
  public static void check(Cluster cluster, Duration patience, Role... roles) {
    cluster
        .persist(patience, () -> new Requirements(cluster, List.of(roles)).warnings())
        .forEach(LOG::warn);
  }

  private List<String> warnings() {
    List<String> lacking = new ArrayList<>();
    for (Topic topic : Topic.values()) {
      if (lacks(AclOperation.READ, topic)) {
        lacking.add("Read on topic " + cluster.name(topic));
      }
      if (lacks(AclOperation.WRITE, topic)) {
        lacking.add("Write on topic " + cluster.name(topic));
      }
      if (lacks(AclOperation.DELETE, topic)) {
        warn(topic, "the Delete right is missing, so finished records keep their room");
      }
    }
    if (!List.of(Role.INGEST).equals(roles) && !maySeeGroup()) {
      String right = roles.contains(Role.WORKER) ? "Read" : "Describe";
      lacking.add(right + " on group " + cluster.workerGroup());
    }
    if (!lacking.isEmpty()) {
      throw denied(lacking);
    }
    Stream.of(Topic.values()).forEach(topic -> check(topic, cluster.settings(topic)));
    List<String> lines = new ArrayList<>();
    warnings.forEach((text, on) -> lines.add("On " + String.join(", ", on) + ": " + text + "."));
    return lines;
  }

  static UnavailableException denied(List<String> rights) {
    return new UnavailableException("Kafka does not grant " + String.join("; ", rights));
  }

  /** A cluster that does not list the rights is taken to grant them. */
  private boolean lacks(AclOperation right, Topic topic) {
    Set<AclOperation> granted = cluster.topics().of(topic).authorizedOperations();
    return roles.stream().anyMatch(role -> role.needs(right, topic))
        && granted != null
        && !granted.isEmpty()
        && !granted.contains(right);
  }

  /** A new cluster may have no coordinator yet, and then a denial shows in the service's health. */
  private boolean maySeeGroup() {
    try {
      cluster.await(cluster.admin().listConsumerGroupOffsets(cluster.workerGroup()).all());
      return true;
    } catch (UnavailableException e) {
      return !e.isFrom(AuthorizationException.class);
    }
  }

  private void check(Topic topic, TopicSettings settings) {
    if (settings.equals(TopicSettings.UNKNOWN)) {
      warn(topic, "the DescribeConfigs right is missing, so the settings are not checked");
      return;
    }
    String policy = settings.values().getOrDefault("cleanup.policy", "");
    if (topic == Topic.RUNS && !policy.contains("compact")) {
      warn(topic, "cleanup.policy is not compact, so services take ever longer to catch up");
    }
    if (topic == Topic.RUNS || topic == Topic.DEAD_LETTERS) {
      return;
    }
    long bytes = settings.maxMessageBytes().orElse((long) Cluster.MAX_MESSAGE_BYTES);
    if (bytes < LEAST_MESSAGE_BYTES) {
      throw new UnavailableException(
          "the topic %s has max.message.bytes=%s, and a batch needs %s"
              .formatted(cluster.name(topic), bytes, LEAST_MESSAGE_BYTES));
    } else if (bytes < Cluster.MAX_MESSAGE_BYTES) {
      warn(topic, "max.message.bytes=" + bytes + ", so a puzzle that needs more will be unknown");
    }
    if (!policy.contains("delete")) {
      warn(topic, "cleanup.policy is not delete, so finished records keep their room");
      return;
    }
    for (String limit : List.of("retention.ms", "retention.bytes")) {
      long value = settings.number(limit).orElse(-1L);
      if (value >= 0) {
        warn(topic, limit + "=" + value + " and not -1, so puzzles that expire will be unknown");
      }
    }
  }

  private void warn(Topic topic, String warning) {
    warnings.computeIfAbsent(warning, key -> new ArrayList<>()).add(cluster.name(topic));
  }
}
