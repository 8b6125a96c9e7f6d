package org.puzzlemill.protocol.message;

import java.util.Optional;
import org.apache.kafka.clients.producer.ProducerRecord;
import org.puzzlemill.protocol.Topic;
import org.puzzlemill.solver.batch.block.Block;
import org.puzzlemill.solver.batch.corpus.Stubs;

/** Smaller stand-ins for records that Kafka has refused for their size. */
public final class Oversized {
  /** For the key, the headers and Kafka's own framing. */
  private static final int FRAMING_BYTES = 1024;

  private Oversized() {}

  /**
   * A batch's largest rows become {@code unknown} and say why; a dead letter keeps its headers.
   * Empty if nothing more can be left out.
   *
   * @param limit the topic's; a record within it has met a limit that is not known, and is halved
   */
  public static Optional<ProducerRecord<String, byte[]>> standIn(
      ProducerRecord<String, byte[]> record, Topic topic, long limit) {
    if (topic != Topic.DEAD_LETTERS && BatchId.of(record.headers()).isEmpty()) {
      return Optional.empty();
    }
    byte[] value = record.value();
    long room = value.length > limit - FRAMING_BYTES ? limit - FRAMING_BYTES : value.length / 2;
    String tooLarge =
        " is too large for the topic " + record.topic() + "; raise its max.message.bytes";
    byte[] smaller =
        switch (topic) {
          case JOBS, FIRST_JOBS -> {
            Job job = Job.decode(value);
            Block block = job.unpack(BatchId.of(record.headers()).orElseThrow(), new Block());
            yield Job.encode(
                job.options(),
                Stubs.replaceLargest(block, value.length - room, "the record" + tooLarge));
          }
          case RESULTS ->
              Outcome.decode(value)
                  .smallerBy(value.length - room, "the result" + tooLarge)
                  .encode();
          case DEAD_LETTERS -> new byte[0];
          case RUNS -> value;
        };
    return Optional.of(smaller)
        .filter(bytes -> bytes.length < value.length)
        .map(
            bytes ->
                new ProducerRecord<>(
                    record.topic(), record.partition(), record.key(), bytes, record.headers()));
  }
}
