package org.puzzlemill.system.commands;

import static org.assertj.core.api.Assertions.assertThat;

import io.vertx.core.json.JsonObject;
import java.io.IOException;
import java.net.InetAddress;
import java.net.ServerSocket;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.puzzlemill.broker.FolderLock;
import org.puzzlemill.cli.Cli;
import org.puzzlemill.cli.Launched;
import org.puzzlemill.cli.SampleTexts;
import org.puzzlemill.system.Expected;

class RunCommandIT {
  @TempDir Path folder;

  @Test
  void runGivesTheRowsOfSolveAndRemembersThem() throws IOException {
    Path sample = Cli.fixture("sample.txt");
    Expected expected = Expected.of(sample);
    Cli.Exit first =
        Launched.run(
            folder, "run", sample, "--port", 0, "--output", "out.csv", "--summary", "summary.json");

    assertThat(first.status()).as(first.err()).isZero();
    assertThat(first.err())
        .startsWith("Dashboard: http://127.0.0.1:")
        .doesNotContain("WARN", "INFO");
    expected.checkRows(Cli.rows(folder.resolve("out.csv")));
    expected.checkSummary(new JsonObject(Files.readString(folder.resolve("summary.json"))));

    Cli.Exit again = Launched.run(folder, "run", sample, "--port", 0);
    assertThat(again.err()).contains("has already classified", "puzzlemill export");
    assertThat(Launched.run(folder, "runs").out()).hasLineCount(2);
    expected.checkRows(Launched.run(folder, "export", "latest").rows());
  }

  @Tag("long")
  @Test
  void runKeepsColumnsAndOriginalsAndARepeatCountsNoNoteTwice() throws IOException {
    String lines = SampleTexts.lateField(3000);
    Path corpus = Files.writeString(folder.resolve("late.jsonl"), lines);
    Expected expected = Expected.of(corpus, "--keep-columns");
    List<Object> command = List.of("run", corpus, "--port", 0, "--keep-columns");

    Cli.Exit first =
        Launched.run(folder, command, "--output-format", "original", "--output", "same.jsonl");
    Cli.Exit again =
        Launched.run(
            folder, command, "--keep-originals", "--output", "out.csv", "--summary", "out.json");

    assertThat(first.status()).as(first.err()).isZero();
    assertThat(Files.readString(folder.resolve("same.jsonl"))).isEqualTo(lines);
    assertThat(again.err()).contains("has already classified").containsOnlyOnce("Read as");
    expected.checkRows(Cli.rows(folder.resolve("out.csv")));
    expected.checkSummary(new JsonObject(Files.readString(folder.resolve("out.json"))));
  }

  @Test
  void parquetIsNotWrittenToATerminal() {
    Map<String, String> screen = Map.of("PUZZLEMILL_JAVA_OPTS", "-Dpuzzlemill.screen=true");
    List<String> command =
        Cli.words(Cli.SCRIPT, "solve", Cli.fixture("sample.txt"), "--output-format", "parquet");

    Cli.Exit exit = new Launched(folder, screen, command).exit();

    assertThat(exit.status()).isEqualTo(2);
    assertThat(exit.out()).isEmpty();
    assertThat(exit.err()).contains("not for a terminal").hasLineCount(1);
  }

  @Test
  void aBusyPortGetsOneLine() throws IOException {
    try (ServerSocket busy = new ServerSocket(0, 1, InetAddress.getLoopbackAddress())) {
      Cli.Exit exit =
          Launched.run(folder, "run", Cli.fixture("sample.txt"), "--port", busy.getLocalPort());

      assertThat(exit.status()).isEqualTo(2);
      assertThat(exit.err())
          .contains("cannot listen", "port " + busy.getLocalPort())
          .hasLineCount(1);
    }
  }

  @Test
  void aDataFolderInUseGetsOneLine() throws IOException {
    try (FolderLock held = FolderLock.take(folder, "store")) {
      Cli.Exit exit =
          Launched.run(folder, "run", Cli.fixture("sample.txt"), "--data-dir", held.folder());

      assertThat(exit.status()).isEqualTo(2);
      assertThat(exit.err()).contains("is in use").hasLineCount(1);
    }
  }

  @Test
  void aClosedPipeEndsQuietly() {
    List<String> command =
        Cli.words(
            "sh", "-c", "\"$0\" solve \"$1\" | head -1", Cli.SCRIPT, Cli.fixture("sample.txt"));
    Cli.Exit exit = new Launched(folder, Map.of(), command).exit();

    assertThat(exit.out()).startsWith("index,source").hasLineCount(1);
    assertThat(exit.err()).isEmpty();
  }
}
