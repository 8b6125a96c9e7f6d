package org.puzzlemill.system.commands;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.nio.file.attribute.FileTime;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import org.puzzlemill.cli.Cli;
import org.puzzlemill.cli.Launched;
import org.puzzlemill.system.Api;
import org.puzzlemill.system.Deployment;
import org.puzzlemill.system.Expected;
import org.puzzlemill.system.Workloads;

/** What {@code runs} says of a run whose command did not finish, and what the next command does. */
@Tag("long")
class StoppedRunsIT {
  private static final List<String> ENDLESS =
      List.of("run", "hard.cnf", "--time-limit", "1h", "--threads", "1");

  @TempDir Path folder;

  private Launched start(Object... arguments) {
    return new Launched(
        folder, Deployment.LIGHT, Cli.words(Cli.SCRIPT, Cli.words(arguments), "--port", 0));
  }

  private List<String> column(String name, String dataFolder) {
    return Cli.call("runs", "--output-format", "csv", "--data-dir", folder.resolve(dataFolder))
        .column(name);
  }

  /** The newest first. */
  private List<String> states() {
    return column("state", ".puzzlemill");
  }

  private void awaitStates(String... expected) {
    Cli.await(String.join(", ", expected), () -> states().equals(List.of(expected)));
  }

  private Launched startEndless(Object... more) throws IOException {
    Files.writeString(folder.resolve("hard.cnf"), Workloads.pigeons(15));
    return start(ENDLESS, Cli.words(more));
  }

  /** The command reads a pipe first, and so waits between the file's digest and its records. */
  @Test
  void aFileThatChangesFailsTheCommandByName() throws IOException {
    Path file = Files.copy(Cli.fixture("unsat-9x9.sdk"), folder.resolve("in.sdk"));
    Path pipe = folder.resolve("pipe");
    new Launched(folder, Map.of(), Cli.words(Cli.program("mkfifo"), pipe)).exit();
    try (Launched command = start("run", "pipe", "in.sdk", "--output", "out.csv")) {
      awaitStates("running");
      Files.copy(Cli.fixture("standard-9x9.sdk"), file, StandardCopyOption.REPLACE_EXISTING);
      Files.write(pipe, Files.readAllBytes(file));

      Cli.Exit exit = command.exit();
      assertThat(exit.status()).isEqualTo(2);
      assertThat(exit.err()).contains("puzzlemill: in.sdk changed while it was being read");
    }
    assertThat(folder.resolve("out.csv")).doesNotExist();
    assertThat(states()).containsExactly("failed");
    assertThat(column("message", ".puzzlemill")).singleElement().asString().contains("in.sdk");
  }

  /**
   * The command names its dashboard once it has the digest. In a data folder that has a run, it
   * starts its services only then, so it can be stopped before it reads a record.
   */
  @ParameterizedTest
  @ValueSource(strings = {"run", "sweep"})
  void aFileThatIsEditedAndPutBackLeavesNoWrongRow(String name) throws IOException {
    start("run", Cli.fixture("unsat-9x9.sdk")).exit();
    Path file = Files.copy(Cli.fixture("sample.txt"), folder.resolve("in.txt"));
    String text = Files.readString(file);
    FileTime time = Files.getLastModifiedTime(file);
    try (Launched command = start(name, file)) {
      command.address();
      command.signal("STOP");
      Files.setLastModifiedTime(Files.writeString(file, text.replace('7', '.')), time);
      command.signal("CONT");

      Cli.Exit exit = command.exit();
      assertThat(exit.status()).isEqualTo(2);
      assertThat(exit.err()).contains(file + " changed while it was being read");
    }
    Files.setLastModifiedTime(Files.writeString(file, text), time);

    Cli.Exit again = start(name, file).exit();

    assertThat(again.err()).doesNotContain("already", "Resuming");
    assertThat(states()).containsExactly("done", "failed", "done");
    Expected.of(file)
        .checkRows(
            Cli.call("export", "latest", "--data-dir", folder.resolve(".puzzlemill")).rows());
  }

  @Test
  void aKilledRunIsInterruptedUntilItIsResumedOrReplaced() throws IOException {
    try (Launched first = startEndless()) {
      awaitStates("running");
      first.signal("KILL");
    }
    assertThat(states()).containsExactly("interrupted");

    try (Launched resumed = startEndless()) {
      awaitStates("running");
      assertThat(resumed.err()).contains("Resuming run");
      resumed.signal("TERM");
      resumed.exit();
    }
    assertThat(states()).containsExactly("interrupted");

    try (Launched fresh = startEndless("--fresh")) {
      awaitStates("running", "cancelled");
      assertThat(fresh.err()).contains("replaces it");
    }
    Files.copy(
        Cli.fixture("unsat-9x9.sdk"),
        folder.resolve("hard.cnf"),
        StandardCopyOption.REPLACE_EXISTING);
    start(ENDLESS).exit();

    assertThat(states()).containsExactly("done", "interrupted", "cancelled");
  }

  @Test
  void aKilledRunOfStandardInputHasFailed() {
    try (Launched command = start("run", "-")) {
      awaitStates("running");
      command.signal("KILL");
    }

    assertThat(states()).containsExactly("failed");
  }

  @Test
  void aRunOfAFileWithoutPuzzlesHasFailed() throws IOException {
    Path file = Files.writeString(folder.resolve("empty.txt"), "");

    assertThat(start("run", file).exit().status()).isEqualTo(2);

    assertThat(states()).containsExactly("failed");
  }

  @Test
  void aRestoredBackupResumesACommandsRunAndFailsAnUpload() throws IOException {
    Path restored = Files.createDirectory(folder.resolve("restored"));
    try (Launched command = startEndless()) {
      awaitStates("running");
      Api api = new Api(command.address());
      String upload = api.upload(folder.resolve("hard.cnf"), "time-limit=1h");
      Cli.await("the upload is closed", () -> api.run(upload).getBoolean("closed"));
      Cli.call("backup", restored.resolve("store.db"), "--data-dir", folder.resolve(".puzzlemill"));
    }
    assertThat(column("state", "restored")).containsExactly("running", "interrupted");

    try (Launched serve = start("serve", "--data-dir", restored)) {
      assertThat(new Api(serve.address()).awaitState("latest", "failed").getString("message"))
          .contains("submit it again");
      assertThat(column("state", "restored")).containsExactly("failed", "interrupted");
    }

    try (Launched command = startEndless("--data-dir", restored)) {
      Cli.await("the run is resumed", () -> column("state", "restored").contains("running"));
      assertThat(command.err()).contains("Resuming run");
    }
  }
}
