package org.puzzlemill.protocol;

import static java.util.stream.Collectors.toMap;

import java.util.Map;
import java.util.Optional;
import org.apache.kafka.clients.admin.Config;
import org.apache.kafka.clients.admin.ConfigEntry;

/** What a topic is set to, as far as Kafka tells. */
public record TopicSettings(Map<String, String> values) {
  static final TopicSettings UNKNOWN = new TopicSettings(Map.of());

  static TopicSettings of(Config config) {
    return new TopicSettings(
        config.entries().stream()
            .filter(entry -> entry.value() != null)
            .collect(toMap(ConfigEntry::name, ConfigEntry::value)));
  }

  Optional<Long> number(String name) {
    return Optional.ofNullable(values.get(name)).map(Long::valueOf);
  }

  public Optional<Long> maxMessageBytes() {
    return number("max.message.bytes");
  }

  /** Whether a {@link SegmentEnd} does what it is for. */
  public boolean endsSegmentsOnRequest() {
    return number("segment.ms")
        .filter(millis -> millis <= SegmentEnd.SEGMENT_TIME.toMillis())
        .isPresent();
  }
}
