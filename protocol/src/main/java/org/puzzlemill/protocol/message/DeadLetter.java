package org.puzzlemill.protocol.message;

import static java.nio.charset.StandardCharsets.UTF_8;

import io.micrometer.core.instrument.Counter;
import java.util.List;
import org.apache.kafka.clients.consumer.ConsumerRecord;
import org.apache.kafka.clients.producer.ProducerRecord;
import org.puzzlemill.protocol.Cluster;
import org.puzzlemill.protocol.Metrics;
import org.puzzlemill.protocol.Topic;

/** The copy of a message that could not be processed, kept for whoever looks into it. */
public final class DeadLetter {
  private DeadLetter() {}

  public static Counter counter(Metrics metrics, String service) {
    return metrics.counter(
        "dead.letters", "Messages set aside on the dead-letter topic.", "service", service);
  }

  public static ProducerRecord<String, byte[]> of(
      Cluster cluster, ConsumerRecord<String, byte[]> record, String cause) {
    String origin = record.topic() + "/" + record.partition() + "@" + record.offset();
    String topic = cluster.name(Topic.DEAD_LETTERS);
    var letter =
        new ProducerRecord<>(
            topic, null, record.key(), record.value(), List.of(record.headers().toArray()));
    letter.headers().add("origin", origin.getBytes(UTF_8)).add("cause", cause.getBytes(UTF_8));
    return letter;
  }
}
