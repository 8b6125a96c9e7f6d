package org.puzzlemill.aggregator.store;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.nio.file.Path;
import java.time.Instant;
import java.util.List;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.puzzlemill.aggregator.store.StoreWriter.Receipt;
import org.puzzlemill.formats.select.Condition;
import org.puzzlemill.formats.select.RowFilter;
import org.puzzlemill.protocol.message.BatchId;
import org.puzzlemill.protocol.message.Outcome;
import org.puzzlemill.protocol.message.RunEvent;
import org.puzzlemill.protocol.message.RunEvent.Phase;
import org.puzzlemill.solver.analysis.Columns;
import org.puzzlemill.solver.analysis.Plan;
import org.puzzlemill.solver.core.Options;
import org.puzzlemill.solver.corpus.Row;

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
    return writer.add(id, outcome, outcome.encode());
  }

  private void announce(Phase phase, long total) {
    writer.apply(
        new RunEvent.Notice("run", phase, "name", "", Options.NONE, Instant.EPOCH, total, "cause"));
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

  @Test
  void aFailedTransactionLeavesNeitherBatchNorPosition() {
    announce(Phase.OPEN, 0);
    assertThatThrownBy(
            () ->
                writer.transaction(
                    () -> {
                      add(0);
                      writer.advance(new Position(new Position.Partition("topic", 0), 5));
                      throw new IllegalStateException();
                    }))
        .isInstanceOf(IllegalStateException.class);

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
    assertThat(store.unannouncedCancellations()).containsExactly("run");
  }

  @Test
  void aSilentIngestFailsItsRunUntilItIsHeardAgain() {
    announce(Phase.OPEN, 10);
    writer.failSilentRuns(Instant.now().minusSeconds(30));
    assertThat(run().state()).isEqualTo(Run.State.RUNNING);
    writer.failSilentRuns(Instant.now().plusSeconds(1));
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
  void aNewerStoreIsRefusedByName() throws IOException {
    Store.create(folder).read(db -> db.update("PRAGMA user_version = 3"));

    assertThatThrownBy(() -> Store.open(folder)).hasMessageContaining("format version 3");
  }
}
