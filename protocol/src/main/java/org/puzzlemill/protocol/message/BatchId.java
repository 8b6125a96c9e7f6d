package org.puzzlemill.protocol.message;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.util.Optional;
import org.apache.kafka.clients.consumer.ConsumerRecord;
import org.apache.kafka.clients.producer.ProducerRecord;
import org.apache.kafka.common.header.Header;
import org.apache.kafka.common.header.Headers;
import org.jspecify.annotations.Nullable;
import org.puzzlemill.solver.batch.block.BlockCodec;

/**
 * Names a batch and its rows. It travels in a record's headers, as decimal text, so that the rows
 * can be accounted for even when the value cannot be decoded.
 */
public record BatchId(String run, long number, long firstIndex, int count) {
  /** Empty if the record is none of ours. */
  public static Optional<BatchId> of(ConsumerRecord<String, byte[]> record) {
    return of(record.headers());
  }

  static Optional<BatchId> of(Headers headers) {
    try {
      BatchId id =
          new BatchId(
              text(headers, "run"),
              Long.parseLong(text(headers, "batch")),
              Long.parseLong(text(headers, "first-index")),
              Integer.parseInt(text(headers, "count")));
      return Optional.of(id).filter(BatchId::isPossible);
    } catch (NumberFormatException e) {
      return Optional.empty();
    }
  }

  public ProducerRecord<String, byte[]> record(
      String topic, @Nullable Integer partition, byte[] value) {
    ProducerRecord<String, byte[]> record =
        new ProducerRecord<>(topic, partition, run + "/" + number, value);
    record
        .headers()
        .add("run", run.getBytes(UTF_8))
        .add("batch", Long.toString(number).getBytes(UTF_8))
        .add("first-index", Long.toString(firstIndex).getBytes(UTF_8))
        .add("count", Integer.toString(count).getBytes(UTF_8));
    return record;
  }

  private boolean isPossible() {
    return !run.isEmpty()
        && number >= 0
        && firstIndex >= 1
        && count >= 1
        && count <= BlockCodec.MAX_ROWS;
  }

  private static String text(Headers headers, String name) {
    Header header = headers.lastHeader(name);
    return header == null || header.value() == null ? "" : new String(header.value(), UTF_8);
  }
}
