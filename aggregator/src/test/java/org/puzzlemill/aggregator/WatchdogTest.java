package org.puzzlemill.aggregator;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.Closeable;
import java.io.IOException;
import java.nio.file.Path;
import java.time.Instant;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.puzzlemill.aggregator.store.Origin;
import org.puzzlemill.aggregator.store.Position;
import org.puzzlemill.aggregator.store.Run;
import org.puzzlemill.aggregator.store.Store;
import org.puzzlemill.aggregator.store.StoreWriter;
import org.puzzlemill.formats.select.RowFilter;
import org.puzzlemill.protocol.message.BatchId;
import org.puzzlemill.protocol.message.Outcome;
import org.puzzlemill.protocol.message.RunEvent;
import org.puzzlemill.protocol.message.RunEvent.Phase;
import org.puzzlemill.solver.batch.corpus.Fields;
import org.puzzlemill.solver.batch.corpus.Row;
import org.puzzlemill.solver.core.Options;

/** A run of 30 records in three jobs. Each topic has one partition, whose offsets a test sets. */
class WatchdogTest {
  private static final Position.Partition JOBS = new Position.Partition("jobs", 0);
  private static final Position.Partition RESULTS = new Position.Partition("results", 0);
  private static final Position.Partition RUNS = new Position.Partition("runs", 0);
  private static final String UPLOAD = "";
  private static final String FILES = Origin.Fingerprint.of("abc").text();
  private static final RunEvent CANCELLED = new RunEvent.Cancelled("run");

  @TempDir Path folder;
  private final List<RunEvent> published = new ArrayList<>();
  private final List<StoreWriter.Receipt> receipts = new ArrayList<>();
  private final Set<String> statusesInKafka = new HashSet<>(Set.of("run"));
  private Instant now = Instant.parse("2020-01-01T00:00:00Z");
  private boolean isKafkaReachable = true;
  private long solved;
  private LogRanges jobs = range(JOBS, 0, 3);
  private LogRanges results = range(RESULTS, 0, 0);
  private LogRanges runs = range(RUNS, 0, 0);
  private Store store;
  private StoreWriter writer;
  private Watchdog watchdog;

  @BeforeEach
  void open() throws IOException {
    store = Store.create(folder);
    writer = store.writer(() -> now);
    startWatchdog();
  }

  @AfterEach
  void close() {
    writer.close();
  }

  private void startWatchdog() {
    watchdog =
        new Watchdog(
            store,
            () -> now,
            statusesInKafka::contains,
            published::add,
            (outcome, receipt) -> receipts.add(receipt));
  }

  private static LogRanges range(Position.Partition partition, long start, long end) {
    return new LogRanges(Map.of(partition, start), Map.of(partition, end));
  }

  private KafkaSnapshot snapshot() {
    return new KafkaSnapshot(Map.of(JOBS, solved), jobs, results, runs);
  }

  /** Takes a step every five seconds. */
  private void watchFor(int seconds) {
    for (int passed = 0; passed < seconds; passed += 5) {
      now = now.plusSeconds(5);
      watchdog.step(isKafkaReachable, this::snapshot);
    }
  }

  private RunEvent.RunStatus announce(Phase phase, String fingerprint) {
    RunEvent.RunStatus status =
        new RunEvent.RunStatus(
            "run", phase, "name", fingerprint, Options.NONE, Instant.EPOCH, 30, "");
    writer.apply(status);
    return status;
  }

  private void storeBatch(int number) {
    BatchId id = new BatchId("run", number, 1 + 10L * number, 10);
    Outcome outcome = Outcome.lost("worker", id, "solved");
    writer.add(id, outcome.statistics(), outcome.encode());
  }

  private Run run() {
    return store.run("run").orElseThrow();
  }

  private List<Long> lostRows() {
    return store.rows("run").find(RowFilter.ALL, 1, 100).stream()
        .filter(row -> row.word(Fields.MESSAGE).startsWith("lost in Kafka"))
        .map(Row::index)
        .toList();
  }

  private void assertStillWaiting() {
    assertThat(run().state()).isEqualTo(Run.State.RUNNING);
    assertThat(lostRows()).isEmpty();
    assertThat(published).isEmpty();
  }

  @Test
  void aJobThatTheWorkersHaveNotPassedIsNotLostHoweverLongItTakes() {
    announce(Phase.CLOSED, UPLOAD);
    solved = 2;

    watchFor(600);

    assertStillWaiting();
  }

  @Test
  void aJobIsLostOnceTheWorkersArePastItAndTheStoreHasAllTheirResults() {
    announce(Phase.CLOSED, UPLOAD);
    storeBatch(0);
    storeBatch(2);
    solved = 3;
    results = range(RESULTS, 0, 3);
    writer.advance(new Position(RESULTS, 2));
    watchFor(120);
    assertStillWaiting();

    writer.advance(new Position(RESULTS, 3));
    watchFor(5);

    assertThat(run().state()).isEqualTo(Run.State.DONE);
    assertThat(lostRows()).hasSize(10).startsWith(11L).endsWith(20L);
    assertThat(receipts).containsExactly(StoreWriter.Receipt.STORED);
    assertThat(published).containsExactly(CANCELLED);
  }

  @Test
  void resultsThatCameAfterTheFirstLookAreWaitedFor() {
    announce(Phase.CLOSED, UPLOAD);
    watchFor(60);
    solved = 3;
    results = range(RESULTS, 0, 3);

    watchFor(60);

    assertStillWaiting();
  }

  @Test
  void theJobsOfLaterRunsDoNotPutTheDecisionOff() {
    announce(Phase.CLOSED, UPLOAD);
    watchFor(15);
    jobs = range(JOBS, 0, 1000);
    solved = 3;

    watchFor(10);

    assertThat(lostRows()).hasSize(30);
  }

  @Test
  void expiredJobsAndResultsAreLostThoughNobodyReadThem() {
    announce(Phase.CLOSED, UPLOAD);
    jobs = range(JOBS, 3, 3);
    results = range(RESULTS, 1, 1);

    watchFor(25);

    assertThat(lostRows()).hasSize(30);
  }

  @Test
  void theJobsOfADeletedTopicAreLostWhateverItsSuccessorHolds() {
    announce(Phase.CLOSED, UPLOAD);
    watchFor(15);
    jobs = range(new Position.Partition("new jobs", 0), 0, 50);

    watchFor(10);

    assertThat(lostRows()).hasSize(30);
  }

  @Test
  void aCommandsRunWithLostJobsFailsAndGivesUpNoRow() throws IOException {
    Closeable claim = store.claim("run");
    try (claim) {
      announce(Phase.CLOSED, FILES);
      solved = 3;

      watchFor(25);
    }

    assertThat(run().state()).isEqualTo(Run.State.FAILED);
    assertThat(run().message()).contains("the same command resumes it");
    assertThat(run().tally().total()).isZero();
    assertThat(published).isEmpty();
  }

  @Test
  void aRunThatIsResumedDuringTheLastLookIsNotJudgedByOlderOffsets() throws IOException {
    Closeable claim = store.claim("run");
    try (claim) {
      announce(Phase.CLOSED, FILES);
      solved = 3;
      watchFor(20);

      watchdog.step(
          true,
          () -> {
            announce(Phase.CLOSED, FILES);
            jobs = range(JOBS, 0, 6);
            return snapshot();
          });
      watchFor(60);

      assertStillWaiting();
    }
  }

  @Test
  void anInterruptedRunStaysInterrupted() {
    announce(Phase.CLOSED, FILES);
    solved = 3;

    watchFor(120);

    assertThat(run().state()).isEqualTo(Run.State.INTERRUPTED);
  }

  @Test
  void anUploadOfARestoredStoreGetsUnknownRowsOnItsOwnTopics() {
    announce(Phase.CLOSED, UPLOAD);
    storeBatch(0);
    now = now.plusSeconds(3600);
    startWatchdog();
    solved = 3;
    results = range(RESULTS, 3, 3);

    watchFor(15);

    assertThat(run().state()).isEqualTo(Run.State.DONE);
    assertThat(lostRows()).hasSize(20);
  }

  @Test
  void anUploadOfARestoredStoreFailsOnOtherTopicsAndCanStillFinish() {
    announce(Phase.CLOSED, UPLOAD);
    now = now.plusSeconds(3600);
    startWatchdog();
    jobs = range(JOBS, 0, 0);
    statusesInKafka.clear();

    watchFor(15);

    assertThat(run().state()).isEqualTo(Run.State.FAILED);
    assertThat(run().message()).contains("not in this Kafka");
    assertThat(lostRows()).isEmpty();
    List.of(0, 1, 2).forEach(this::storeBatch);
    assertThat(run().state()).isEqualTo(Run.State.DONE);
  }

  @Test
  void anUploadFailsAfterThirtySecondsOfSilence() {
    watchFor(60);
    RunEvent.RunStatus open = announce(Phase.OPEN, UPLOAD);
    watchFor(30);
    assertStillWaiting();

    watchFor(5);

    assertThat(published).containsExactly(open.failed("ingest fell silent during the upload"));
  }

  @Test
  void signsOfLifeKeepAnUploadOpen() {
    for (int i = 0; i < 5; i++) {
      announce(Phase.OPEN, UPLOAD);
      watchFor(25);
    }

    assertStillWaiting();
  }

  @Test
  void anUploadIsNotSilentWhileStatusesWaitToBeRead() {
    announce(Phase.OPEN, UPLOAD);
    runs = range(RUNS, 0, 2);
    writer.advance(new Position(RUNS, 1));
    watchFor(120);
    assertStillWaiting();

    writer.advance(new Position(RUNS, 2));
    watchFor(5);

    assertThat(published).hasSize(1);
  }

  @Test
  void silenceDoesNotCountWhileKafkaIsAway() {
    announce(Phase.OPEN, UPLOAD);
    isKafkaReachable = false;
    watchFor(120);
    isKafkaReachable = true;
    watchFor(30);
    assertStillWaiting();

    watchFor(5);

    assertThat(published).hasSize(1);
  }

  @Test
  void silenceDoesNotCountWhileTheAggregatorIsFrozen() {
    announce(Phase.OPEN, UPLOAD);
    watchFor(5);
    now = now.plusSeconds(3600);
    watchFor(35);
    assertStillWaiting();

    watchFor(5);

    assertThat(published).hasSize(1);
  }
}
