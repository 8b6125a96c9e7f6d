package org.puzzlemill.aggregator;

import io.micrometer.core.instrument.binder.kafka.KafkaClientMetrics;
import java.time.Duration;
import java.time.Instant;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Consumer;
import org.apache.kafka.clients.consumer.CloseOptions;
import org.apache.kafka.clients.consumer.ConsumerRecord;
import org.apache.kafka.clients.consumer.ConsumerRecords;
import org.apache.kafka.clients.consumer.KafkaConsumer;
import org.apache.kafka.clients.producer.ProducerRecord;
import org.apache.kafka.common.TopicPartition;
import org.jspecify.annotations.Nullable;
import org.puzzlemill.aggregator.store.Position;
import org.puzzlemill.aggregator.store.Store;
import org.puzzlemill.aggregator.store.StoreWriter;
import org.puzzlemill.protocol.Cluster;
import org.puzzlemill.protocol.Topic;
import org.puzzlemill.protocol.message.BatchId;
import org.puzzlemill.protocol.message.DeadLetter;
import org.puzzlemill.protocol.message.Outcome;
import org.puzzlemill.protocol.message.RunEvent;
import org.puzzlemill.protocol.message.SegmentEnd;
import org.puzzlemill.protocol.message.UndecodableException;
import org.puzzlemill.protocol.service.Loop;
import org.puzzlemill.protocol.service.Metrics;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/**
 * Reads results and run events into the store. What a poll brings is written in one transaction
 * with the position after it, and a batch that is there already is ignored; so delivery at least
 * once becomes counting exactly once. After any failure it goes back to the stored positions.
 */
final class Collector implements AutoCloseable {
  private static final Logger LOG = LoggerFactory.getLogger(Collector.class);
  private static final Duration SILENCE = Duration.ofSeconds(30);
  private static final Duration CHECK_PERIOD = Duration.ofSeconds(2);

  private final Cluster cluster;
  private final Store store;
  private final Activity activity;
  private final Consumer<ProducerRecord<String, byte[]>> sender;
  private final KafkaConsumer<String, byte[]> consumer;
  private @Nullable StoreWriter writer;
  private @Nullable Layout layout;
  private Instant nextCheck = Instant.MIN;

  /** Silence only counts for as long as this collector has been able to hear. */
  private Instant listeningSince = Instant.now();

  Collector(
      Cluster cluster,
      Store store,
      Metrics metrics,
      Activity activity,
      Consumer<ProducerRecord<String, byte[]>> sender) {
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
      if (layout == null || Instant.now().isAfter(nextCheck)) {
        layout = check(writer);
      }
      ConsumerRecords<String, byte[]> records = consumer.poll(Loop.TICK);
      if (!records.isEmpty()) {
        write(records, writer, layout);
      }
    } catch (RuntimeException e) {
      layout = null;
      closeWriter();
      throw e;
    }
  }

  private Layout check(StoreWriter writer) {
    Layout current = Layout.of(cluster);
    if (!current.equals(layout)) {
      Map<Position.Partition, Long> positions = store.positions();
      consumer.assign(current.partitions().keySet());
      // An offset outside the log is reset to the log's start by the consumer.
      current
          .partitions()
          .forEach((partition, id) -> consumer.seek(partition, positions.getOrDefault(id, 0L)));
      listeningSince = Instant.now();
    }
    Instant longAgo = Instant.now().minus(SILENCE);
    if (listeningSince.isBefore(longAgo)
        && consumer.currentLag(new TopicPartition(cluster.name(Topic.RUNS), 0)).orElse(1) == 0) {
      writer.failSilentRuns(longAgo);
    }
    nextCheck = Instant.now().plus(CHECK_PERIOD);
    return current;
  }

  private void write(ConsumerRecords<String, byte[]> records, StoreWriter writer, Layout layout) {
    List<Runnable> afterCommit =
        writer.transaction(
            () -> {
              List<Runnable> reports = new ArrayList<>();
              records.forEach(record -> reports.add(write(record, writer)));
              records
                  .nextOffsets()
                  .forEach(
                      (partition, next) ->
                          writer.advance(new Position(layout.idOf(partition), next.offset())));
              return reports;
            });
    afterCommit.forEach(Runnable::run);
  }

  /** Returns what to tell the metrics once the transaction has held. */
  private Runnable write(ConsumerRecord<String, byte[]> record, StoreWriter writer) {
    if (SegmentEnd.is(record)) {
      return () -> {};
    }
    Optional<BatchId> id = BatchId.of(record);
    try {
      if (record.topic().equals(cluster.name(Topic.RUNS))) {
        writer.apply(RunEvent.decode(record.value()));
        return () -> {};
      }
      Outcome outcome = Outcome.decode(record.value());
      if (id.isPresent() && id.get().count() == outcome.tally().total()) {
        return add(id.get(), outcome, record.value(), writer);
      }
      return setAside(record, id, "the record's headers do not match its rows", writer);
    } catch (UndecodableException e) {
      return setAside(record, id, String.valueOf(e.getMessage()), writer);
    }
  }

  private Runnable add(BatchId id, Outcome outcome, byte[] message, StoreWriter writer) {
    StoreWriter.Receipt receipt = writer.add(id, outcome, message);
    return () -> activity.received(outcome, receipt);
  }

  private Runnable setAside(
      ConsumerRecord<String, byte[]> record,
      Optional<BatchId> id,
      String cause,
      StoreWriter writer) {
    LOG.warn("Set aside a message from {}: {}", record.topic(), cause);
    sender.accept(DeadLetter.of(cluster, record, cause));
    activity.setAside();
    if (id.isEmpty()) {
      return () -> {};
    }
    Outcome lost = Outcome.lost("", id.get(), cause);
    return add(id.get(), lost, lost.encode(), writer);
  }

  private void closeWriter() {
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
