package org.puzzlemill.aggregator;

import static java.util.stream.Collectors.groupingBy;
import static java.util.stream.Collectors.toMap;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.nio.file.Path;
import java.sql.Connection;
import java.sql.DriverManager;
import java.sql.SQLException;
import java.sql.Statement;
import java.time.Instant;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.apache.kafka.clients.admin.TopicDescription;
import org.apache.kafka.clients.consumer.ConsumerRecord;
import org.apache.kafka.clients.consumer.ConsumerRecords;
import org.apache.kafka.clients.consumer.OffsetAndMetadata;
import org.apache.kafka.common.TopicPartition;
import org.apache.kafka.common.TopicPartitionInfo;
import org.apache.kafka.common.Uuid;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.puzzlemill.aggregator.store.Run;
import org.puzzlemill.aggregator.store.Store;
import org.puzzlemill.aggregator.store.StoreWriter.Receipt;
import org.puzzlemill.formats.select.RowFilter;
import org.puzzlemill.protocol.SegmentEnd;
import org.puzzlemill.protocol.Topic;
import org.puzzlemill.protocol.Topics;
import org.puzzlemill.protocol.UnavailableException;
import org.puzzlemill.protocol.message.BatchId;
import org.puzzlemill.protocol.message.Outcome;
import org.puzzlemill.protocol.message.RunEvent;
import org.puzzlemill.solver.batch.corpus.Fields;
import org.puzzlemill.solver.core.Options;

/** A run of two batches, each of two records. */
class CollectorTest {
  private static final TopicPartition RESULTS = new TopicPartition("results", 0);
  private static final TopicPartition RUNS = new TopicPartition("runs", 0);
  private static final byte[] JUNK = {1, 2, 3};

  @TempDir Path folder;
  private final List<Long> deadLetters = new ArrayList<>();
  private final List<Receipt> receipts = new ArrayList<>();
  private Instant now = Instant.parse("2020-01-01T00:00:00Z");
  private boolean refusesDeadLetters;
  private Topics topics = newTopics();
  private Store store;
  private Collector collector;

  @BeforeEach
  void start() throws IOException {
    store = Store.create(folder);
    collector =
        new Collector(
            store,
            () -> now,
            (record, cause) -> {
              if (refusesDeadLetters) {
                throw new UnavailableException("refused");
              }
              deadLetters.add(record.offset());
            },
            (outcome, receipt) -> receipts.add(receipt),
            () -> {});
  }

  @AfterEach
  void close() {
    collector.close();
  }

  private static Topics newTopics() {
    return new Topics(Map.of(Topic.RESULTS, newTopic(RESULTS), Topic.RUNS, newTopic(RUNS)));
  }

  private static TopicDescription newTopic(TopicPartition only) {
    TopicPartitionInfo partition = new TopicPartitionInfo(0, null, List.of(), List.of());
    return new TopicDescription(only.topic(), false, List.of(partition), null, Uuid.randomUuid());
  }

  private static BatchId batch(int number) {
    return new BatchId("run", number, 1 + 2L * number, 2);
  }

  private static ConsumerRecord<String, byte[]> result(long offset, int number) {
    return result(offset, batch(number), Outcome.lost("worker", batch(number), "solved").encode());
  }

  private static ConsumerRecord<String, byte[]> result(long offset, BatchId id, byte[] value) {
    ConsumerRecord<String, byte[]> record = plain(RESULTS, offset, "key", value);
    id.record(RESULTS.topic(), 0, value).headers().forEach(record.headers()::add);
    return record;
  }

  private static ConsumerRecord<String, byte[]> closing(long offset) {
    RunEvent status =
        new RunEvent.RunStatus(
            "run", RunEvent.Phase.CLOSED, "name", "", Options.NONE, Instant.EPOCH, 4, "");
    return plain(RUNS, offset, "run", status.encode());
  }

  private static ConsumerRecord<String, byte[]> plain(
      TopicPartition partition, long offset, String key, byte[] value) {
    return new ConsumerRecord<>(partition.topic(), partition.partition(), offset, key, value);
  }

  /** One step that brings these records. Returns where the collector asked to restart. */
  private Map<TopicPartition, Long> collect(List<ConsumerRecord<String, byte[]>> records) {
    Map<TopicPartition, List<ConsumerRecord<String, byte[]>>> byPartition =
        records.stream().collect(groupingBy(each -> new TopicPartition(each.topic(), 0)));
    Map<TopicPartition, OffsetAndMetadata> next =
        records.stream()
            .collect(
                toMap(
                    each -> new TopicPartition(each.topic(), 0),
                    each -> new OffsetAndMetadata(each.offset() + 1),
                    (earlier, later) -> later));
    Map<TopicPartition, Long> asked = new HashMap<>();
    collector.step(
        topics,
        restart -> {
          asked.putAll(restart);
          return new ConsumerRecords<>(byPartition, next);
        });
    return asked;
  }

  private Map<TopicPartition, Long> positions() {
    return store.positions(topics, Topic.RESULTS, Topic.RUNS);
  }

  private Run run() {
    return store.run("run").orElseThrow();
  }

  private Stream<String> messages() {
    return store.rows("run").find(RowFilter.ALL, 1, 100).stream()
        .map(row -> row.word(Fields.MESSAGE));
  }

  private void execute(String sql) throws SQLException {
    try (Connection db = DriverManager.getConnection("jdbc:sqlite:" + folder.resolve("store.db"));
        Statement statement = db.createStatement()) {
      statement.executeUpdate(sql);
    }
  }

  @Test
  void aRepeatedBatchCountsOnceWithinAPollAndAcrossPolls() {
    collect(List.of(result(0, 1), result(1, 1)));
    collect(List.of(closing(0), result(2, 1), result(3, 0)));

    assertThat(receipts)
        .containsExactly(Receipt.STORED, Receipt.DUPLICATE, Receipt.DUPLICATE, Receipt.STORED);
    assertThat(run().state()).isEqualTo(Run.State.DONE);
    assertThat(run().tally().total()).isEqualTo(4);
    assertThat(positions()).isEqualTo(Map.of(RESULTS, 4L, RUNS, 1L));
  }

  @Test
  void statusesAndBatchesAreDatedByTheClock() {
    Instant first = now;
    collect(List.of(closing(0)));
    now = now.plusSeconds(90);
    collect(List.of(result(0, 0)));

    assertThat(store.waiting()).extracting(Store.Waiting::heard).containsExactly(first);
    assertThat(run().changed()).isEqualTo(now);
  }

  @Test
  void anUndecodableResultBecomesUnknownRowsAndADeadLetter() {
    collect(List.of(closing(0), result(0, batch(0), JUNK), result(1, 1)));

    assertThat(run().state()).isEqualTo(Run.State.DONE);
    assertThat(messages())
        .containsExactly("the message is damaged", "the message is damaged", "solved", "solved");
    assertThat(deadLetters).containsExactly(0L);
  }

  @Test
  void aResultOfAnotherSizeThanItsHeadersSayIsNotBelieved() {
    byte[] larger = Outcome.lost("worker", new BatchId("run", 0, 1, 3), "solved").encode();

    collect(List.of(result(0, batch(0), larger)));

    assertThat(messages()).hasSize(2).containsOnly("the record's headers do not match its rows");
    assertThat(deadLetters).containsExactly(0L);
  }

  @Test
  void recordsThatNameNoBatchArePassedAndOnlyStrangeOnesAreSetAside() {
    String segmentEnd = SegmentEnd.of(RESULTS, now).key();

    collect(
        List.of(
            plain(RESULTS, 4, segmentEnd, new byte[0]),
            plain(RESULTS, 5, "junk", JUNK),
            plain(RUNS, 7, "junk", JUNK)));

    assertThat(deadLetters).containsExactlyInAnyOrder(5L, 7L);
    assertThat(receipts).isEmpty();
    assertThat(positions()).isEqualTo(Map.of(RESULTS, 6L, RUNS, 8L));
  }

  @Test
  void itAsksForTheStoredPositionsAtItsStartAndNotWhileAllGoesWell() throws IOException {
    assertThat(collect(List.of(result(0, 0)))).isEqualTo(Map.of(RESULTS, 0L, RUNS, 0L));
    assertThat(collect(List.of(closing(0)))).isEmpty();
    close();
    start();

    assertThat(collect(List.of())).isEqualTo(Map.of(RESULTS, 1L, RUNS, 1L));
  }

  @Test
  void aNewTopicOfTheSameNameIsReadFromItsStartAndGetsItsOwnDeadLetters() {
    collect(List.of(plain(RESULTS, 9, "junk", JUNK)));
    topics = newTopics();

    assertThat(collect(List.of(plain(RESULTS, 0, "junk", JUNK))))
        .isEqualTo(Map.of(RESULTS, 0L, RUNS, 0L));
    assertThat(deadLetters).containsExactly(9L, 0L);
  }

  @Test
  void nothingIsPassedUntilItsDeadLetterIsSent() {
    List<ConsumerRecord<String, byte[]>> poll = List.of(result(0, 0), result(1, batch(1), JUNK));
    refusesDeadLetters = true;
    assertThatThrownBy(() -> collect(poll)).hasMessage("refused");
    assertThat(messages()).isEmpty();
    refusesDeadLetters = false;

    assertThat(collect(poll)).containsEntry(RESULTS, 0L);
    assertThat(deadLetters).containsExactly(1L);
    assertThat(messages()).hasSize(4);
  }

  @Test
  void aFailedWriteIsTriedAgainWithNoSecondDeadLetterAndNothingCountedTwice() throws SQLException {
    collect(List.of(closing(0)));
    List<ConsumerRecord<String, byte[]>> poll = List.of(result(0, batch(0), JUNK), result(1, 1));
    execute(
        "CREATE TRIGGER refuse BEFORE INSERT ON batches WHEN new.number = 1 BEGIN SELECT raise(ABORT, 'no room'); END");
    assertThatThrownBy(() -> collect(poll)).hasMessageContaining("no room");
    assertThat(messages()).isEmpty();
    assertThat(receipts).isEmpty();
    execute("DROP TRIGGER refuse");

    assertThat(collect(poll)).isEqualTo(Map.of(RESULTS, 0L, RUNS, 1L));
    assertThat(run().state()).isEqualTo(Run.State.DONE);
    assertThat(receipts).containsExactly(Receipt.STORED, Receipt.STORED);
    assertThat(deadLetters).containsExactly(0L);
  }
}
