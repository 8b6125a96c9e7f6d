package org.puzzlemill.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.zip.GZIPInputStream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/**
 * A data folder of the first release, with a finished run and one that was killed half way, is
 * still of use. A run's fingerprint holds its inputs' names as typed, so they are relative.
 */
class ReleaseDataIT {
  private static final Frozen FROZEN = new Frozen("store-answers.txt");
  private static final String FINISHED = "8a1b7040519d";
  private static final String KILLED = "8029da2b923d";

  @TempDir Path folder;
  private Path data;

  @BeforeEach
  void unpack() throws IOException {
    data = Files.createDirectory(folder.resolve("data"));
    try (InputStream in = new GZIPInputStream(Files.newInputStream(Release.file("store.db.gz")))) {
      Files.copy(in, data.resolve("store.db"));
    }
    for (Path input : Release.MIXED) {
      Files.copy(input, folder.resolve(input.getFileName()));
    }
    Files.copy(Release.file("sudokus.txt"), folder.resolve("sudokus.txt"));
  }

  @Test
  void bothRunsAreListed() {
    Cli.Exit exit = Cli.call("runs", "--data-dir", data);

    FROZEN.assertText("runs", exit.out() + "status " + exit.status());
  }

  @Test
  void theFinishedRunIsExportedWhole() throws IOException {
    assertTheFinishedRunIsWhole();
  }

  @Test
  void theKilledRunIsExportedAsFarAsItCame() {
    Cli.Exit exit = Cli.call("export", KILLED, "--data-dir", data);

    FROZEN.assertText("killed: report", exit.err() + "status " + exit.status());
    FROZEN.assertDigest("killed: rows", exit.out());
  }

  @Test
  void theFinishedRunsCommandGivesItsRowsAgain() throws IOException {
    Cli.Exit exit = run(Release.MIXED.stream().map(Path::getFileName).toList(), "--count", 5);

    assertThat(exit.status()).as(exit.err()).isOne();
    assertResults("finished", exit);
  }

  /** Whether it resumes or starts anew is left open. */
  @Test
  void theKilledRunsCommandGivesEveryRowAndLeavesTheOtherRunWhole() throws IOException {
    Cli.Exit exit = run("sudokus.txt", "--bp", "none", "--sat", "sat4j");

    assertThat(exit.status()).as(exit.err()).isZero();
    assertResults("completed", exit);
    assertTheFinishedRunIsWhole();
  }

  private Cli.Exit run(Object... arguments) {
    List<String> command =
        Cli.words(
            Cli.SCRIPT,
            "run",
            Cli.words(arguments),
            List.of("--data-dir", data, "--port", 0, "--output", "-", "--summary", summary()));
    return new Launched(folder, Deployment.LIGHT, command).exit();
  }

  private void assertTheFinishedRunIsWhole() throws IOException {
    Cli.Exit exit = Cli.call("export", FINISHED, "--data-dir", data, "--summary", summary());

    FROZEN.assertText("finished: report", exit.err() + "status " + exit.status());
    assertResults("finished", exit);
  }

  private void assertResults(String run, Cli.Exit exit) throws IOException {
    FROZEN.assertText(run + ": rows", exit.out());
    FROZEN.assertJson(run + ": summary", Files.readString(summary()));
  }

  private Path summary() {
    return folder.resolve("summary.json");
  }
}
