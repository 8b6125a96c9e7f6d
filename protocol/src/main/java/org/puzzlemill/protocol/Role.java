package org.puzzlemill.protocol;

import java.util.Map;
import java.util.Set;
import org.apache.kafka.common.acl.AclOperation;

/** What a service does with Kafka, and so the rights that it needs. */
public enum Role {
  INGEST(Set.of(Topic.RUNS), Set.of(Topic.JOBS, Topic.FIRST_JOBS, Topic.RUNS), Set.of()),
  WORKER(
      Set.of(Topic.JOBS, Topic.FIRST_JOBS, Topic.RUNS),
      Set.of(Topic.RESULTS, Topic.DEAD_LETTERS),
      Set.of()),
  AGGREGATOR(
      Set.of(Topic.RESULTS, Topic.RUNS),
      Set.of(Topic.RUNS, Topic.DEAD_LETTERS),
      Set.of(Topic.JOBS, Topic.FIRST_JOBS, Topic.RESULTS));

  private final Map<AclOperation, Set<Topic>> topics;

  Role(Set<Topic> read, Set<Topic> written, Set<Topic> emptied) {
    topics =
        Map.of(AclOperation.READ, read, AclOperation.WRITE, written, AclOperation.DELETE, emptied);
  }

  boolean needs(AclOperation right, Topic topic) {
    return topics.getOrDefault(right, Set.of()).contains(topic);
  }
}
