package org.puzzlemill.aggregator;

import static java.util.stream.Collectors.toSet;

import java.time.InstantSource;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.BiConsumer;
import org.apache.kafka.clients.consumer.ConsumerRecord;
import org.apache.kafka.clients.consumer.ConsumerRecords;
import org.apache.kafka.common.TopicPartition;
import org.jspecify.annotations.Nullable;
import org.puzzlemill.aggregator.store.Position;
import org.puzzlemill.aggregator.store.Store;
import org.puzzlemill.aggregator.store.StoreWriter;
import org.puzzlemill.protocol.SegmentEnd;
import org.puzzlemill.protocol.Topic;
import org.puzzlemill.protocol.Topics;
import org.puzzlemill.protocol.message.BatchId;
import org.puzzlemill.protocol.message.Outcome;
import org.puzzlemill.protocol.message.RunAttempt;
import org.puzzlemill.protocol.message.RunEvent;
import org.puzzlemill.protocol.message.Statistics;
import org.puzzlemill.protocol.message.UndecodableException;
import org.puzzlemill.splits.message.SplitRecords;
import org.puzzlemill.splits.message.SplitReport;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/**
 * Writes results and run events into the store. What a poll brings is written in one transaction
 * with the position after it, and a batch that is there already is ignored; so delivery at least
 * once becomes counting exactly once. After any failure it goes back to the stored positions.
 *
 * <p>Decoding and dead letters come before the transaction, which so never waits for Kafka. The
 * collector has no Kafka client, and belongs to one thread.
 */
final class Collector implements AutoCloseable {
  private static final Logger LOG = LoggerFactory.getLogger(Collector.class);
  private static final Write NOTHING = writer -> () -> {};

  private final Store store;
  private final InstantSource clock;
  private final BiConsumer<ConsumerRecord<String, byte[]>, String> sendDeadLetter;
  private final BiConsumer<Statistics, StoreWriter.Receipt> received;
  private final Runnable onSplitNews;

  /** The offset of each partition's latest dead letter, which another try does not send again. */
  private final Map<Position.Partition, Long> setAside = new HashMap<>();

  private @Nullable StoreWriter writer;

  /** The partitions that are being read, if the source is at the stored positions. */
  private Set<Position.Partition> reading = Set.of();

  /** Gives the next records. */
  interface Source {
    /**
     * Waits a moment for records.
     *
     * @param restart the partitions to read from now on, with their offsets; empty to go on
     */
    ConsumerRecords<String, byte[]> poll(Map<TopicPartition, Long> restart);
  }

  /** A record's part in the transaction. It returns what to tell the metrics once that has held. */
  private interface Write {
    Runnable to(StoreWriter writer);
  }

  /**
   * Makes a collector that starts at the stored positions.
   *
   * @param clock dates the batches and the statuses
   * @param sendDeadLetter takes a record and its fault, and returns once Kafka has the copy
   * @param received is told what became of each batch, after its transaction
   * @param onSplitNews is told of anything that may let a run by splits go on
   */
  Collector(
      Store store,
      InstantSource clock,
      BiConsumer<ConsumerRecord<String, byte[]>, String> sendDeadLetter,
      BiConsumer<Statistics, StoreWriter.Receipt> received,
      Runnable onSplitNews) {
    this.onSplitNews = onSplitNews;
    this.store = store;
    this.clock = clock;
    this.sendDeadLetter = sendDeadLetter;
    this.received = received;
  }

  void step(Topics topics, Source source) {
    try {
      if (writer == null) {
        writer = store.writer(clock);
      }
      ConsumerRecords<String, byte[]> records = source.poll(restartFor(topics));
      if (!records.isEmpty()) {
        write(records, writer, topics);
      }
    } catch (RuntimeException | Error e) {
      close();
      throw e;
    }
  }

  private Map<TopicPartition, Long> restartFor(Topics topics) {
    Set<Position.Partition> before = reading;
    reading =
        topics.partitions(Topic.RESULTS, Topic.RUNS).stream()
            .map(partition -> Position.Partition.of(topics, partition))
            .collect(toSet());
    return reading.equals(before) ? Map.of() : store.positions(topics, Topic.RESULTS, Topic.RUNS);
  }

  private void write(ConsumerRecords<String, byte[]> records, StoreWriter writer, Topics topics) {
    List<Write> writes = new ArrayList<>();
    records.forEach(record -> writes.add(decode(record, topics)));
    List<Runnable> reports =
        writer.transaction(
            () -> {
              for (var next : records.nextOffsets().entrySet()) {
                Position.Partition partition = Position.Partition.of(topics, next.getKey());
                writer.advance(new Position(partition, next.getValue().offset()));
              }
              return writes.stream().map(write -> write.to(writer)).toList();
            });
    reports.forEach(Runnable::run);
  }

  private Write decode(ConsumerRecord<String, byte[]> record, Topics topics) {
    if (SegmentEnd.is(record)) {
      return NOTHING;
    }
    Position.Partition partition =
        Position.Partition.of(topics, new TopicPartition(record.topic(), record.partition()));
    Optional<BatchId> id = BatchId.of(record);
    try {
      if (partition.topicId().equals(topics.id(Topic.RUNS))) {
        RunEvent event = RunEvent.decode(record.value());
        return writer -> {
          writer.apply(event);
          return onSplitNews;
        };
      }
      Optional<RunAttempt> attempt = SplitRecords.attemptOf(record);
      if (attempt.isPresent()) {
        return add(attempt.get(), SplitReport.decode(record.value()), record.value());
      }
      Outcome outcome = Outcome.decode(record.value());
      if (id.isPresent() && id.get().count() == outcome.tally().total()) {
        return add(id.get(), outcome, record.value());
      }
      return setAside(record, partition, "the record's headers do not match its rows");
    } catch (UndecodableException e) {
      return setAside(record, partition, String.valueOf(e.getMessage()));
    }
  }

  private Write add(BatchId id, Outcome outcome, byte[] message) {
    return writer -> {
      StoreWriter.Receipt receipt = writer.add(id, outcome.statistics(), message);
      return () -> received.accept(outcome.statistics(), receipt);
    };
  }

  private Write add(RunAttempt attempt, SplitReport report, byte[] message) {
    return writer -> {
      StoreWriter.Receipt receipt = writer.add(attempt, report, message);
      boolean isWaiting =
          writer.hasJobsOut(attempt.run()) && !(report instanceof SplitReport.Failed);
      return () -> {
        if (report instanceof SplitReport.Written written) {
          received.accept(written.sample().statistics(), receipt);
        }
        if (!isWaiting) {
          onSplitNews.run();
        }
      };
    };
  }

  private Write setAside(
      ConsumerRecord<String, byte[]> record, Position.Partition partition, String cause) {
    if (record.offset() > setAside.getOrDefault(partition, -1L)) {
      sendDeadLetter.accept(record, cause);
      setAside.put(partition, record.offset());
      LOG.warn("Set aside a message from {}: {}", record.topic(), cause);
    }
    Optional<BatchId> id = BatchId.of(record);
    if (id.isEmpty()) {
      return SplitRecords.attemptOf(record)
          .map(attempt -> add(attempt, new SplitReport.Failed(cause), new byte[0]))
          .orElse(NOTHING);
    }
    Outcome lost = Outcome.lost("", id.get(), cause);
    return add(id.get(), lost, lost.encode());
  }

  /** A later step opens the store again, and restarts at the stored positions. */
  @Override
  public void close() {
    reading = Set.of();
    if (writer != null) {
      StoreWriter open = writer;
      writer = null;
      open.close();
    }
  }
}
