package org.puzzlemill.splits.message;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.util.Optional;
import org.apache.kafka.clients.consumer.ConsumerRecord;
import org.apache.kafka.clients.producer.ProducerRecord;
import org.apache.kafka.common.header.Header;
import org.jspecify.annotations.Nullable;
import org.puzzlemill.protocol.message.RunAttempt;

/** The Kafka records of runs by splits. A header tells them from those of batches. */
public final class SplitRecords {
  private static final String HEADER = "attempt";

  private SplitRecords() {}

  /** Empty for any other record. Like a batch's id, this can be read even if the value cannot. */
  public static Optional<RunAttempt> attemptOf(ConsumerRecord<String, byte[]> record) {
    Header attempt = record.headers().lastHeader(HEADER);
    String text =
        attempt == null || attempt.value() == null ? "" : new String(attempt.value(), UTF_8);
    return text.matches("\\d{1,18}") && record.key() != null
        ? Optional.of(new RunAttempt(record.key(), Long.parseLong(text)))
        : Optional.empty();
  }

  public static ProducerRecord<String, byte[]> of(
      String topic, @Nullable Integer partition, RunAttempt attempt, byte[] value) {
    var record = new ProducerRecord<>(topic, partition, attempt.run(), value);
    record.headers().add(HEADER, Long.toString(attempt.number()).getBytes(UTF_8));
    return record;
  }
}
