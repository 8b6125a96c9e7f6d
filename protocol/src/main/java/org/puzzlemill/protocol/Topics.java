package org.puzzlemill.protocol;

import static java.util.Objects.requireNonNull;

import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.apache.kafka.clients.admin.TopicDescription;
import org.apache.kafka.clients.consumer.OffsetAndMetadata;
import org.apache.kafka.common.TopicPartition;
import org.jspecify.annotations.Nullable;

/** A deployment's topics at one moment. One that is deleted and made again has a new id. */
public record Topics(Map<Topic, TopicDescription> descriptions) {
  /** Enough for a small run to finish, and for a large one to show its first results. */
  private static final int FIRST_JOBS = 4;

  /** Where a run's job goes, by its number from 0. */
  public TopicPartition forJob(String run, long number) {
    TopicDescription topic = of(number < FIRST_JOBS ? Topic.FIRST_JOBS : Topic.JOBS);
    return new TopicPartition(
        topic.name(), Math.floorMod(run.hashCode() + number, topic.partitions().size()));
  }

  public String id(Topic topic) {
    return of(topic).topicId().toString();
  }

  /** The empty text for a topic that is none of ours. */
  public String id(TopicPartition partition) {
    return descriptions.values().stream()
        .filter(topic -> topic.name().equals(partition.topic()))
        .map(topic -> topic.topicId().toString())
        .findFirst()
        .orElse("");
  }

  public List<TopicPartition> partitions(Topic... topics) {
    return Stream.of(topics)
        .map(this::of)
        .flatMap(
            topic ->
                IntStream.range(0, topic.partitions().size())
                    .mapToObj(number -> new TopicPartition(topic.name(), number)))
        .toList();
  }

  /** An offset to commit. It names its topic's id, so that it cannot skip a later topic's jobs. */
  public OffsetAndMetadata stamp(TopicPartition partition, long offset) {
    return new OffsetAndMetadata(offset, id(partition));
  }

  /** A committed offset, or 0 if it is an earlier topic's. Workers of format 1 name no topic. */
  public long offset(TopicPartition partition, @Nullable OffsetAndMetadata committed) {
    return committed != null
            && (committed.metadata().isEmpty() || committed.metadata().equals(id(partition)))
        ? committed.offset()
        : 0;
  }

  TopicDescription of(Topic topic) {
    return requireNonNull(descriptions.get(topic));
  }
}
