package org.puzzlemill.aggregator.store;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Instant;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.stream.LongStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;
import org.puzzlemill.aggregator.store.StoreWriter.Receipt;
import org.puzzlemill.formats.select.Condition;
import org.puzzlemill.formats.select.RowFilter;
import org.puzzlemill.protocol.message.BatchId;
import org.puzzlemill.protocol.message.Outcome;
import org.puzzlemill.protocol.message.RunEvent;
import org.puzzlemill.protocol.message.RunEvent.Phase;
import org.puzzlemill.solver.audits.plan.Columns;
import org.puzzlemill.solver.audits.plan.Plan;
import org.puzzlemill.solver.batch.corpus.Fields;
import org.puzzlemill.solver.batch.corpus.Row;
import org.puzzlemill.solver.core.Options;

class StoreTest {
  @TempDir Path folder;
  private Store store;
  private StoreWriter writer;

  @BeforeEach
  void open() throws IOException {
    store = Store.create(folder.resolve("a folder?with#marks"));
    writer = store.writer();
  }

  @AfterEach
  void close() {
    writer.close();
  }

  private Receipt add(long batch) {
    BatchId id = new BatchId("run", batch, 1 + 10 * batch, 10);
    Outcome outcome = Outcome.lost("worker", id, "batch " + batch);
    return writer.add(id, outcome.statistics(), outcome.encode());
  }

  private void announce(Phase phase, long total) {
    writer.apply(
        new RunEvent.RunStatus(
            "run", phase, "name", "", Options.NONE, Instant.EPOCH, total, "cause"));
  }

  private Run run() {
    return store.run("run").orElseThrow();
  }

  @Test
  void aRunIsDoneWhenItIsClosedAndWhollyStoredInWhateverOrder() {
    add(1);
    announce(Phase.OPEN, 10);
    assertThat(run().state()).isEqualTo(Run.State.RUNNING);
    announce(Phase.CLOSED, 20);
    assertThat(add(1)).isEqualTo(Receipt.DUPLICATE);
    assertThat(run().state()).isEqualTo(Run.State.RUNNING);
    add(0);

    assertThat(run().state()).isEqualTo(Run.State.DONE);
    assertThat(run().tally().total()).isEqualTo(20);
    assertThat(store.rows("run").find(RowFilter.ALL, 9, 4))
        .extracting(Row::index)
        .containsExactly(9L, 10L, 11L, 12L);
    assertThat(
            store
                .rows("run")
                .find(
                    RowFilter.only(
                        List.of(
                            Condition.parse(
                                "unique", Columns.before(new Plan(Options.NONE), false)))),
                    1,
                    4))
        .isEmpty();
  }

  static Stream<Runnable> failures() {
    return Stream.of(
        () -> {
          throw new IllegalStateException("a failure");
        },
        () -> {
          throw new OutOfMemoryError("a failure");
        });
  }

  @ParameterizedTest
  @MethodSource("failures")
  void aFailedTransactionLeavesNeitherBatchNorPosition(Runnable failure) {
    announce(Phase.OPEN, 0);
    assertThatThrownBy(
            () ->
                writer.transaction(
                    () -> {
                      add(0);
                      writer.advance(new Position(new Position.Partition("topic", 0), 5));
                      failure.run();
                      return 0;
                    }))
        .hasMessage("a failure");

    assertThat(store.positions()).isEmpty();
    assertThat(run().tally().total()).isZero();
    assertThat(add(0)).isEqualTo(Receipt.STORED);
  }

  @Test
  void lateNewsDoesNotBringADeletedRunBack() {
    announce(Phase.OPEN, 0);
    add(0);
    store.delete("run");
    announce(Phase.CLOSED, 20);

    assertThat(add(1)).isEqualTo(Receipt.CANCELLED);
    assertThat(store.runs()).isEmpty();
    assertThat(store.rows("run").hasBatch(0)).isFalse();
    assertThat(writer.unannouncedCancellations()).containsExactly("run");
  }

  @Test
  void aFailedRunIsRevivedByALaterStatus() {
    announce(Phase.OPEN, 10);
    Store.Waiting waiting = store.waiting().get(0);
    assertThat(writer.isStill(waiting)).isTrue();
    writer.fail("run", "silence");
    assertThat(writer.isStill(waiting)).isFalse();
    assertThat(run().state()).isEqualTo(Run.State.FAILED);
    announce(Phase.CLOSED, 10);
    assertThat(run().state()).isEqualTo(Run.State.RUNNING);
  }

  @Test
  void aDoneRunStaysDone() {
    announce(Phase.CLOSED, 10);
    add(0);
    announce(Phase.FAILED, 0);
    writer.apply(new RunEvent.Cancelled("run"));

    assertThat(run().state()).isEqualTo(Run.State.DONE);
  }

  @Test
  void missingBatchesFillEveryGapAndTheirTrueResultsComeTooLate() {
    announce(Phase.CLOSED, 20_000);
    add(2);
    add(3);
    add(6);

    for (BatchId id : writer.missingBatches(store.waiting().get(0).status())) {
      Outcome lost = Outcome.lost("", id, "lost");
      assertThat(writer.add(id, lost.statistics(), lost.encode())).isEqualTo(Receipt.STORED);
    }

    assertThat(run().state()).isEqualTo(Run.State.DONE);
    assertThat(add(1999)).isEqualTo(Receipt.DUPLICATE);
    List<Row> rows = store.rows("run").find(RowFilter.ALL, 1, 30_000);
    assertThat(rows.stream().map(Row::index).toList())
        .isEqualTo(LongStream.rangeClosed(1, 20_000).boxed().toList());
    assertThat(rows.stream().filter(row -> !row.word(Fields.MESSAGE).equals("lost"))).hasSize(30);
  }

  private void addHeavy(long batch) {
    BatchId id = new BatchId("run", batch, 1 + batch, 1);
    Outcome outcome = Outcome.lost("worker", id, "x".repeat(250_000));
    writer.transaction(() -> writer.add(id, outcome.statistics(), outcome.encode()));
  }

  private long bytesOf(String file) {
    return folder.resolve("a folder?with#marks").resolve(file).toFile().length();
  }

  @Test
  void deletingARunGivesItsRoomBackAndNeverTakesAsMuchAgain() {
    announce(Phase.OPEN, 0);
    LongStream.range(0, 250).forEach(this::addHeavy);
    long before = bytesOf("store.db") + bytesOf("store.db-wal");

    CompletableFuture<Void> deletion = CompletableFuture.runAsync(() -> store.delete("run"));
    long longestLog = 0;
    while (!deletion.isDone()) {
      longestLog = Math.max(longestLog, bytesOf("store.db-wal"));
    }
    deletion.join();

    assertThat(before).isGreaterThan(60_000_000);
    assertThat(longestLog).isLessThan(before / 2);
    assertThat(bytesOf("store.db") + bytesOf("store.db-wal")).isLessThan(1_000_000);
  }

  @Test
  void aDeletionDoesNotPassForTheEndOfAnExport() {
    announce(Phase.OPEN, 0);
    add(0);

    assertThatThrownBy(
            () ->
                store.rows("run").scan(RowFilter.ALL, 1, 100, (block, rows) -> store.delete("run")))
        .hasMessageContaining("deleted meanwhile");
  }

  @Test
  void aBackupEndsWhileResultsKeepArrivingAndIsOfOneMoment() throws IOException {
    announce(Phase.OPEN, 0);
    LongStream.range(0, 80).forEach(this::addHeavy);
    Path restored = Files.createDirectory(folder.resolve("it's restored"));

    CompletableFuture<Void> backup =
        CompletableFuture.runAsync(() -> store.backUp(restored.resolve("store.db")));
    for (long batch = 80; !backup.isDone(); batch++) {
      assertThat(batch).as("batches until the backup ends").isLessThan(2000);
      addHeavy(batch);
    }
    backup.join();

    Store copy = Store.create(restored);
    assertThat(copy.run("run").orElseThrow().tally().total())
        .isGreaterThanOrEqualTo(80)
        .isEqualTo(copy.rows("run").find(RowFilter.ALL, 1, 2000).size());
    for (Map.Entry<String, String> pragma :
        Map.of("journal_mode", "wal", "auto_vacuum", "2").entrySet()) {
      Optional<String> value =
          copy.read(db -> db.first("PRAGMA " + pragma.getKey(), row -> row.getString(1)));
      assertThat(value).hasValue(pragma.getValue());
    }
  }

  @Test
  void aNewerStoreIsRefusedByName() throws IOException {
    Store.create(folder).read(db -> db.update("PRAGMA user_version = 5"));

    assertThatThrownBy(() -> Store.open(folder)).hasMessageContaining("format version 5");
  }
}
