package org.puzzlemill.aggregator;

import static java.util.stream.Collectors.toSet;

import io.micrometer.core.instrument.binder.kafka.KafkaClientMetrics;
import java.time.Duration;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import org.apache.kafka.clients.consumer.CloseOptions;
import org.apache.kafka.clients.consumer.ConsumerRecord;
import org.apache.kafka.clients.consumer.ConsumerRecords;
import org.apache.kafka.clients.consumer.KafkaConsumer;
import org.apache.kafka.common.TopicPartition;
import org.jspecify.annotations.Nullable;
import org.puzzlemill.aggregator.store.Position;
import org.puzzlemill.aggregator.store.Store;
import org.puzzlemill.aggregator.store.StoreWriter;
import org.puzzlemill.protocol.Cluster;
import org.puzzlemill.protocol.Loop;
import org.puzzlemill.protocol.Metrics;
import org.puzzlemill.protocol.SegmentEnd;
import org.puzzlemill.protocol.Topic;
import org.puzzlemill.protocol.client.Sender;
import org.puzzlemill.protocol.message.BatchId;
import org.puzzlemill.protocol.message.DeadLetter;
import org.puzzlemill.protocol.message.Outcome;
import org.puzzlemill.protocol.message.RunEvent;
import org.puzzlemill.protocol.message.UndecodableException;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/**
 * Reads results and run events into the store. What a poll brings is written in one transaction
 * with the position after it, and a batch that is there already is ignored; so delivery at least
 * once becomes counting exactly once. After any failure it goes back to the stored positions.
 *
 * <p>Decoding and dead letters come before the transaction, which so never waits for Kafka.
 */
final class Collector implements AutoCloseable {
  private static final Logger LOG = LoggerFactory.getLogger(Collector.class);
  private static final Write NOTHING = writer -> () -> {};

  private final Cluster cluster;
  private final Store store;
  private final Activity activity;
  private final Sender sender;
  private final KafkaConsumer<String, byte[]> consumer;

  /** The offset of each partition's latest dead letter, which another try does not send again. */
  private final Map<TopicPartition, Long> setAside = new HashMap<>();

  private @Nullable StoreWriter writer;

  /** The partitions that are being read, if the consumer is at the stored positions. */
  private Set<Position.Partition> reading = Set.of();

  /** A record's part in the transaction. It returns what to tell the metrics once that has held. */
  private interface Write {
    Runnable to(StoreWriter writer);
  }

  Collector(Cluster cluster, Store store, Metrics metrics, Activity activity, Sender sender) {
    this.cluster = cluster;
    this.store = store;
    this.activity = activity;
    this.sender = sender;
    consumer = cluster.reader("aggregator");
    metrics.bindLater(() -> new KafkaClientMetrics(consumer));
  }

  void step() {
    try {
      if (writer == null) {
        writer = store.writer();
      }
      Offsets offsets = new Offsets(cluster, cluster.topics());
      follow(offsets);
      ConsumerRecords<String, byte[]> records = consumer.poll(Loop.LONG_TICK);
      if (!records.isEmpty()) {
        write(records, writer, offsets);
      }
    } catch (RuntimeException | Error e) {
      closeWriter();
      throw e;
    }
  }

  private void follow(Offsets offsets) {
    List<TopicPartition> partitions = offsets.topics().partitions(Topic.RESULTS, Topic.RUNS);
    Set<Position.Partition> current = partitions.stream().map(offsets::idOf).collect(toSet());
    if (!current.equals(reading)) {
      if (!reading.isEmpty()) {
        setAside.clear();
      }
      consumer.assign(partitions);
      // An offset outside the log is reset to the log's start by the consumer.
      offsets.stored(store, Topic.RESULTS, Topic.RUNS).forEach(consumer::seek);
      reading = current;
    }
  }

  private void write(ConsumerRecords<String, byte[]> records, StoreWriter writer, Offsets offsets) {
    List<Write> writes = new ArrayList<>();
    records.forEach(record -> writes.add(decode(record)));
    List<Runnable> reports =
        writer.transaction(
            () -> {
              records
                  .nextOffsets()
                  .forEach(
                      (partition, next) ->
                          writer.advance(new Position(offsets.idOf(partition), next.offset())));
              return writes.stream().map(write -> write.to(writer)).toList();
            });
    reports.forEach(Runnable::run);
  }

  private Write decode(ConsumerRecord<String, byte[]> record) {
    if (SegmentEnd.is(record)) {
      return NOTHING;
    }
    Optional<BatchId> id = BatchId.of(record);
    try {
      if (record.topic().equals(cluster.name(Topic.RUNS))) {
        RunEvent event = RunEvent.decode(record.value());
        return writer -> {
          writer.apply(event);
          return () -> {};
        };
      }
      Outcome outcome = Outcome.decode(record.value());
      if (id.isPresent() && id.get().count() == outcome.tally().total()) {
        return add(id.get(), outcome, record.value());
      }
      return setAside(record, id, "the record's headers do not match its rows");
    } catch (UndecodableException e) {
      return setAside(record, id, String.valueOf(e.getMessage()));
    }
  }

  private Write add(BatchId id, Outcome outcome, byte[] message) {
    return writer -> {
      StoreWriter.Receipt receipt = writer.add(id, outcome, message);
      return () -> activity.received(outcome, receipt);
    };
  }

  private Write setAside(
      ConsumerRecord<String, byte[]> record, Optional<BatchId> id, String cause) {
    TopicPartition partition = new TopicPartition(record.topic(), record.partition());
    if (record.offset() > setAside.getOrDefault(partition, -1L)) {
      sender.deliver(DeadLetter.of(cluster, record, cause));
      setAside.put(partition, record.offset());
      LOG.warn("Set aside a message from {}: {}", record.topic(), cause);
      activity.setAside();
    }
    if (id.isEmpty()) {
      return NOTHING;
    }
    Outcome lost = Outcome.lost("", id.get(), cause);
    return add(id.get(), lost, lost.encode());
  }

  /** Ends a step's waiting. For any thread. */
  void wake() {
    consumer.wakeup();
  }

  private void closeWriter() {
    reading = Set.of();
    if (writer != null) {
      StoreWriter open = writer;
      writer = null;
      open.close();
    }
  }

  @Override
  public void close() {
    consumer.close(CloseOptions.timeout(Duration.ZERO));
    closeWriter();
  }
}
