package org.puzzlemill.system.services;

import java.util.Map;
import java.util.Set;
import org.apache.kafka.common.errors.PolicyViolationException;
import org.apache.kafka.server.policy.CreateTopicPolicy;

/** What MSK Serverless lets a new topic have, by its guide's table of editable properties. */
public final class ServerlessPolicy implements CreateTopicPolicy {
  private static final Set<String> EDITABLE =
      Set.of(
          "cleanup.policy",
          "compression.type",
          "max.message.bytes",
          "message.timestamp.difference.max.ms",
          "message.timestamp.type",
          "retention.bytes",
          "retention.ms");

  @Override
  public void validate(RequestMetadata topic) {
    if (topic.topic().startsWith("__")) {
      return;
    }
    if (topic.numPartitions() > 2400) {
      throw new PolicyViolationException("Quota exceeded for maximum number of partitions");
    }
    topic
        .configs()
        .forEach(
            (name, value) -> {
              if (!EDITABLE.contains(name)
                  || (name.equals("max.message.bytes") && Long.parseLong(value) > 8 << 20)) {
                throw new PolicyViolationException(
                    "Unsupported topic config " + name + "=" + value);
              }
            });
  }

  @Override
  public void configure(Map<String, ?> settings) {}

  @Override
  public void close() {}
}
