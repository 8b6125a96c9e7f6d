package org.puzzlemill.protocol.client;

import io.micrometer.core.instrument.binder.kafka.KafkaClientMetrics;
import java.time.Duration;
import java.time.Instant;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ConcurrentHashMap;
import java.util.stream.Stream;
import org.apache.kafka.clients.producer.KafkaProducer;
import org.apache.kafka.clients.producer.ProducerRecord;
import org.apache.kafka.clients.producer.RecordMetadata;
import org.apache.kafka.common.errors.RecordBatchTooLargeException;
import org.apache.kafka.common.errors.RecordTooLargeException;
import org.puzzlemill.protocol.Cluster;
import org.puzzlemill.protocol.Metrics;
import org.puzzlemill.protocol.Topic;
import org.puzzlemill.protocol.UnavailableException;
import org.puzzlemill.protocol.message.Oversized;

/**
 * A service's way to Kafka, for any thread. A record that is too large for its topic is sent again
 * as an {@link Oversized} stand-in.
 */
public final class Sender {
  /** A record that waits this long makes its service unhealthy, though it may yet arrive. */
  private static final Duration OVERDUE = Duration.ofSeconds(20);

  private final Cluster cluster;
  private final KafkaProducer<String, byte[]> producer;
  private final Map<Object, Sent> waiting = new ConcurrentHashMap<>();

  private record Sent(String topic, Instant time) {}

  /** It retries, without doubling anything, for as long as it is patient. */
  public Sender(Cluster cluster, Metrics metrics, String client, Duration patience) {
    this.cluster = cluster;
    producer = cluster.producer(client, patience);
    metrics.bindLater(() -> new KafkaClientMetrics(producer));
  }

  /** Completes when the broker has the record or its stand-in. */
  public CompletableFuture<RecordMetadata> send(ProducerRecord<String, byte[]> record) {
    return attempt(record)
        .exceptionallyCompose(
            failure ->
                failure instanceof RecordTooLargeException
                        || failure instanceof RecordBatchTooLargeException
                    // Not on the producer's own thread, which must never wait.
                    ? CompletableFuture.supplyAsync(() -> standIn(record, failure))
                        .thenComposeAsync(this::send)
                    : CompletableFuture.failedFuture(failure));
  }

  /** Returns when the broker has it. */
  public RecordMetadata deliver(ProducerRecord<String, byte[]> record) {
    return Cluster.awaitDelivery(send(record));
  }

  @SuppressWarnings("FutureReturnValueIgnored") // The callback hears of failures.
  private CompletableFuture<RecordMetadata> attempt(ProducerRecord<String, byte[]> record) {
    CompletableFuture<RecordMetadata> outcome = new CompletableFuture<>();
    Object ticket = new Object();
    waiting.put(ticket, new Sent(record.topic(), Instant.now()));
    outcome.whenComplete((metadata, failure) -> waiting.remove(ticket));
    try {
      producer.send(
          record,
          (metadata, failure) -> {
            if (failure == null) {
              outcome.complete(metadata);
            } else {
              outcome.completeExceptionally(failure);
            }
          });
    } catch (RuntimeException | Error e) {
      outcome.completeExceptionally(e);
    }
    return outcome;
  }

  private ProducerRecord<String, byte[]> standIn(
      ProducerRecord<String, byte[]> record, Throwable refusal) {
    Topic topic =
        Stream.of(Topic.values())
            .filter(each -> cluster.name(each).equals(record.topic()))
            .findFirst()
            .orElseThrow();
    long limit = cluster.settings(topic).maxMessageBytes().orElse((long) Cluster.MAX_MESSAGE_BYTES);
    return Oversized.standIn(record, topic, limit)
        .orElseThrow(
            () ->
                new UnavailableException(
                    "the topic " + record.topic() + " refuses a message", refusal));
  }

  public Optional<String> problem() {
    Instant longAgo = Instant.now().minus(OVERDUE);
    return waiting.values().stream()
        .filter(sent -> sent.time().isBefore(longAgo))
        .map(sent -> "the topic " + sent.topic() + " does not take a message")
        .findAny();
  }

  /** What has not arrived in this time fails, which frees whoever waits for it. */
  public void close(Duration grace) {
    producer.close(grace);
  }
}
