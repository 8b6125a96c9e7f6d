package org.puzzlemill.aggregator.store;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.Closeable;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Instant;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import org.puzzlemill.protocol.message.RunEvent;
import org.puzzlemill.protocol.message.RunEvent.Phase;
import org.puzzlemill.solver.core.Options;

class RunStateTest {
  private static final String FILES = Origin.Fingerprint.of("abc").text();

  @TempDir Path folder;
  private Store store;

  @BeforeEach
  void open() throws IOException {
    store = Store.create(folder);
  }

  private void apply(RunEvent event) {
    try (StoreWriter writer = store.writer()) {
      writer.apply(event);
    }
  }

  private void announce(Phase phase, String fingerprint) {
    apply(
        new RunEvent.RunStatus(
            "run", phase, "name", fingerprint, Options.NONE, Instant.EPOCH, 10, ""));
  }

  private Run run() {
    return store.run("run").orElseThrow();
  }

  @Test
  void aCommandsRunIsRunningOnlyWhileItIsClaimed() throws IOException {
    announce(Phase.OPEN, FILES);
    Closeable claim = store.claim("run");
    try (claim) {
      assertThat(run().state()).isEqualTo(Run.State.RUNNING);
      assertThat(store.backlog()).isEqualTo(new Store.Backlog(1, 10));
    }

    // A status that a killed command left in Kafka arrives late.
    announce(Phase.CLOSED, FILES);

    assertThat(run().state()).isEqualTo(Run.State.INTERRUPTED);
    assertThat(store.backlog()).isEqualTo(new Store.Backlog(0, 0));
    assertThat(store.waiting()).isEmpty();
  }

  @Test
  void aClaimOfAnotherRunDoesNotCount() throws IOException {
    announce(Phase.OPEN, FILES);
    Closeable claim = store.claim("other");
    try (claim) {
      assertThat(run().state()).isEqualTo(Run.State.INTERRUPTED);
    }
  }

  @Test
  void theClaimFileOfADeadProcessDoesNotCount() throws IOException {
    announce(Phase.OPEN, FILES);
    Files.writeString(folder.resolve("run.lock"), "run");

    assertThat(run().state()).isEqualTo(Run.State.INTERRUPTED);
  }

  @ParameterizedTest
  @ValueSource(strings = {"unrepeatable", "0.0:abc", "0123456789abcdef"})
  void aStoppedRunThatCannotBeResumedHasFailed(String fingerprint) {
    announce(Phase.CLOSED, fingerprint);

    assertThat(run().state()).isEqualTo(Run.State.FAILED);
    assertThat(run().message()).contains("cannot be resumed");
  }

  @Test
  void aBackupOfARunningCommandHasItsRunAsInterrupted(@TempDir Path restored) throws IOException {
    announce(Phase.CLOSED, FILES);
    Closeable claim = store.claim("run");
    try (claim) {
      store.backUp(restored.resolve("store.db"));

      assertThat(Store.open(restored).runs())
          .extracting(Run::state)
          .containsExactly(Run.State.INTERRUPTED);
    }
  }

  @ParameterizedTest
  @CsvSource({"REPLACED, CANCELLED", "INPUT_CHANGED, FAILED"})
  void anEndingOutlastsAllLaterNews(Ending ending, Run.State state) {
    store.end("run", ending, "the reason");
    announce(Phase.OPEN, FILES);
    apply(new RunEvent.Cancelled("run"));

    assertThat(run().state()).isEqualTo(state);
    assertThat(run().message()).isEqualTo("the reason");
  }

  @Test
  void aFailureNeedsNoMessage() {
    announce(Phase.FAILED, "");

    assertThat(run().state()).isEqualTo(Run.State.FAILED);
  }
}
