package org.puzzlemill.system.commands;

import static org.assertj.core.api.Assertions.assertThat;

import io.vertx.core.json.JsonObject;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.util.List;
import java.util.stream.LongStream;
import org.apache.commons.io.file.PathUtils;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.puzzlemill.aggregator.store.Run;
import org.puzzlemill.aggregator.store.Store;
import org.puzzlemill.cli.Cli;
import org.puzzlemill.cli.Launched;
import org.puzzlemill.solver.core.Verdict;
import org.puzzlemill.system.Api;
import org.puzzlemill.system.Deployment;
import org.puzzlemill.system.Workloads;

/** The run command is stopped, and given again. */
@Tag("long")
class ResumeIT {
  @TempDir Path folder;

  private Launched start(Object... more) throws IOException {
    return new Launched(
        folder,
        Deployment.LIGHT,
        Cli.words(
            Cli.SCRIPT,
            "run",
            Workloads.steady().file(),
            Workloads.SLOW_OPTIONS,
            // On many cores, the run could end before the test stops it.
            "--threads",
            2,
            "--port",
            0,
            "--output",
            "out.csv",
            "--summary",
            "summary.json",
            Cli.words(more)));
  }

  private Store store() {
    return Store.open(folder.resolve(".puzzlemill"));
  }

  private void stopAfter(long results, String signal) throws IOException {
    try (Launched command = start()) {
      Cli.await(
          "some results",
          () -> !command.isAlive() || store().runs().get(0).tally().total() > results);
      assertThat(command.isAlive()).as(command.err()).isTrue();
      command.signal(signal);
      assertThat(command.exit().status()).isNotZero();
    }
    assertThat(folder.resolve("out.csv")).doesNotExist();
  }

  private long batches(Run run) {
    return LongStream.range(0, 200).filter(store().rows(run.id())::hasBatch).count();
  }

  /** The command's own metrics show what it has solved. */
  private void finishWithoutSolvingAgain() throws IOException {
    Run before = store().runs().get(0);
    long storedBatches = batches(before);
    try (Launched command = start("--keep-open")) {
      Cli.await("the end of the run", () -> command.err().contains("The dashboard stays"));
      Api api = new Api(command.address());

      assertThat(command.err()).contains("Resuming run " + before.id());
      assertThat(api.metric("puzzlemill_puzzles_total"))
          .isEqualTo((double) Workloads.steady().expected().rows().size() - before.tally().total());

      assertThat(api.metric("puzzlemill_worker_batch_seconds_count"))
          .isLessThanOrEqualTo((double) batches(before) - storedBatches);
    }
    Workloads.steady().expected().checkRows(Cli.rows(folder.resolve("out.csv")));
    Workloads.steady()
        .expected()
        .checkSummary(new JsonObject(Files.readString(folder.resolve("summary.json"))));
    assertThat(store().runs()).hasSize(1);
  }

  @Test
  void itResumesAfterBeingKilled() throws IOException {
    stopAfter(6000, "KILL");
    finishWithoutSolvingAgain();
  }

  @Test
  void itResumesAfterBeingStoppedAtEveryStageAndLosingTheBrokersFolder() throws IOException {
    for (String stage :
        List.of(
            "store.lock",
            "store.db",
            "kafka",
            "kafka/meta.properties",
            "kafka/__consumer_offsets-0")) {
      try (Launched command = start()) {
        Cli.await(
            stage,
            () -> Files.exists(folder.resolve(".puzzlemill").resolve(stage)) || !command.isAlive());
        assertThat(command.isAlive()).as(command.err()).isTrue();
      }
    }
    stopAfter(2000, "TERM");
    stopAfter(6000, "KILL");
    PathUtils.deleteDirectory(folder.resolve(".puzzlemill/kafka"));
    finishWithoutSolvingAgain();
  }

  @Test
  void aChangedFileOrSettingIsANewRun() throws IOException {
    Path corpus = Files.copy(Cli.fixture("standard-9x9.sdk"), folder.resolve("in.sdk"));
    Launched.run(folder, "run", corpus, "--port", 0);
    Launched.run(folder, "run", corpus, "--port", 0, "--goal", "solve");
    Files.copy(Cli.fixture("unsat-9x9.sdk"), corpus, StandardCopyOption.REPLACE_EXISTING);
    Launched.run(folder, "run", corpus, "--port", 0);

    assertThat(store().runs())
        .extracting(run -> run.tally().count(Verdict.UNSAT))
        .containsExactly(1L, 0L, 0L);
  }
}
