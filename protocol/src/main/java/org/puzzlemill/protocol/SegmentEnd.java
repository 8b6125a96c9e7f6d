package org.puzzlemill.protocol;

import java.time.Duration;
import java.time.Instant;
import java.util.Collections;
import java.util.List;
import org.apache.kafka.clients.consumer.ConsumerRecord;
import org.apache.kafka.clients.producer.ProducerRecord;
import org.apache.kafka.common.TopicPartition;

/**
 * An empty record that makes Kafka start a new file for a partition. Kafka frees only whole files,
 * and never the one that it appends to, so deleted records would otherwise keep their room for as
 * long as the partition stays quiet. Readers skip it.
 */
public final class SegmentEnd {
  /** A record that is this much later than a file's first one starts the next. */
  public static final Duration SEGMENT_TIME = Duration.ofMinutes(1);

  private static final String KEY = "segment-end";

  private SegmentEnd() {}

  /** A date that ends any file which began with the given date, or which has begun by now. */
  public static Instant dateAfter(Instant first) {
    return Collections.max(List.of(first, Instant.now())).plus(SEGMENT_TIME).plusSeconds(1);
  }

  public static ProducerRecord<String, byte[]> of(TopicPartition partition, Instant date) {
    return new ProducerRecord<>(
        partition.topic(), partition.partition(), date.toEpochMilli(), KEY, new byte[0]);
  }

  public static boolean is(ConsumerRecord<String, byte[]> record) {
    return KEY.equals(record.key());
  }
}
