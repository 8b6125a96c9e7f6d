package org.puzzlemill.cli.pipeline;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.PrintStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Instant;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.puzzlemill.aggregator.store.Ending;
import org.puzzlemill.aggregator.store.Run;
import org.puzzlemill.aggregator.store.Store;
import org.puzzlemill.aggregator.store.StoreWriter;
import org.puzzlemill.cli.Cli;
import org.puzzlemill.cli.io.Inputs;
import org.puzzlemill.cli.io.Terminal;
import org.puzzlemill.ingest.Submission;
import org.puzzlemill.protocol.message.RunEvent;
import org.puzzlemill.solver.core.Options;
import org.puzzlemill.solver.core.Settings;
import org.puzzlemill.splits.submit.SplitRequest;

class EarlierRunsTest {
  @TempDir Path folder;
  private final ByteArrayOutputStream said = new ByteArrayOutputStream();
  private final Terminal terminal =
      new Terminal(InputStream.nullInputStream(), said, new PrintStream(said, true, UTF_8), false);
  private Path file;
  private Store store;
  private EarlierRuns earlier;
  private Submission first;

  @BeforeEach
  void submitOnce() throws IOException {
    store = Store.create(folder);
    file = Files.copy(Cli.fixture("unsat-9x9.sdk"), folder.resolve("in.sdk"));
    earlier = nextCommand();
    first = earlier.submission(Options.NONE);
  }

  private EarlierRuns nextCommand() throws IOException {
    return new EarlierRuns(store, Inputs.of(List.of(file.toString()), terminal), terminal);
  }

  private Run firstRun() {
    return store.run(first.run()).orElseThrow();
  }

  private void store(String fingerprint, Options options, boolean isDone) {
    try (StoreWriter writer = store.writer()) {
      writer.apply(
          new RunEvent.RunStatus(
              first.run(),
              RunEvent.Phase.CLOSED,
              first.name(),
              fingerprint,
              options,
              Instant.EPOCH,
              isDone ? 0 : 1,
              ""));
    }
  }

  @Test
  void aRunThatWasStoredBeforeAnOptionExistedGoesOnUnlessThatOptionIsGiven() throws IOException {
    Map<String, String> older = new HashMap<>(first.options().given());
    older.remove("minimal");
    store(first.fingerprint(), new Options(older), false);

    assertThat(earlier.submission(Options.NONE).run()).isEqualTo(first.run());
    assertThat(earlier.submission(Options.NONE.with(Settings.MINIMAL, "true")).run())
        .isNotEqualTo(first.run());
  }

  @ParameterizedTest
  @CsvSource({
    "'\\.\\d+:', .0:, true, true, DONE",
    "'\\.\\d+:', .0:, false, false, CANCELLED",
    "'^\\d+', 0, true, false, DONE",
    "'^\\d+', 0, false, false, CANCELLED"
  })
  void otherCutsSpoilAnUnfinishedRunAndOtherReadersAny(
      String version, String other, boolean isDone, boolean isTaken, Run.State state)
      throws IOException {
    store(first.fingerprint().replaceFirst(version, other), first.options(), isDone);

    assertThat(earlier.submission(Options.NONE).run().equals(first.run())).isEqualTo(isTaken);
    assertThat(store.run(first.run()).orElseThrow().state()).isEqualTo(state);
    assertThat(said.toString(UTF_8).contains("starts anew")).isEqualTo(!isDone);
  }

  @Test
  void freshCancelsTheInterruptedRunThatItReplaces() throws IOException {
    store(first.fingerprint(), first.options(), false);

    Submission fresh = earlier.submission(Options.NONE.with(SplitRequest.FRESH, "true"));

    assertThat(fresh.run()).isNotEqualTo(first.run());
    assertThat(firstRun().state()).isEqualTo(Run.State.CANCELLED);
    assertThat(firstRun().message()).contains(fresh.run());
  }

  @Test
  void freshLeavesADoneRunAlone() throws IOException {
    store(first.fingerprint(), first.options(), true);

    earlier.submission(Options.NONE.with(SplitRequest.FRESH, "true"));

    assertThat(firstRun().state()).isEqualTo(Run.State.DONE);
    assertThat(said.toString(UTF_8)).isEmpty();
  }

  @Test
  void aFreshRunOfAnotherNameLeavesTheInterruptedOneResumable() throws IOException {
    store(first.fingerprint(), first.options(), false);

    earlier.submission(
        Options.NONE.with(SplitRequest.FRESH, "true").with(Submission.NAME, "other"));

    assertThat(firstRun().state()).isEqualTo(Run.State.INTERRUPTED);
    assertThat(earlier.submission(Options.NONE.with(Submission.NAME, first.name())).run())
        .isEqualTo(first.run());
  }

  @Test
  void aRunWhoseFileWasEditedLaterIsInterruptedAndResumesOnceTheFileIsBack() throws IOException {
    store(first.fingerprint(), first.options(), false);
    String text = Files.readString(file);

    Files.writeString(file, text + "\n");
    assertThat(nextCommand().submission(Options.NONE).run()).isNotEqualTo(first.run());
    assertThat(firstRun().state()).isEqualTo(Run.State.INTERRUPTED);

    Files.writeString(file, text);
    assertThat(nextCommand().submission(Options.NONE).run()).isEqualTo(first.run());
  }

  @Test
  void aRunWhoseFileChangedWhileItWasReadIsNeverTakenUp() throws IOException {
    store(first.fingerprint(), first.options(), false);
    store.end(first.run(), Ending.INPUT_CHANGED, "in.sdk changed");

    assertThat(earlier.submission(Options.NONE).run()).isNotEqualTo(first.run());
    assertThat(firstRun().state()).isEqualTo(Run.State.FAILED);
  }
}
