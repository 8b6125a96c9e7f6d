package org.puzzlemill.system.commands;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.io.InputStream;
import java.nio.file.FileSystem;
import java.nio.file.FileSystems;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.PosixFilePermissions;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import org.puzzlemill.cli.Cli;
import org.puzzlemill.cli.Launched;
import org.puzzlemill.cli.SampleTexts;

/** What commands keep in Java's temporary folder, and what is left of it when they are stopped. */
@Tag("long")
@Timeout(value = 600, threadMode = Timeout.ThreadMode.SEPARATE_THREAD)
class TemporaryFilesIT {
  @TempDir Path folder;
  @TempDir Path temporary;

  private Launched launch(Object... arguments) {
    return new Launched(
        folder,
        Map.of("PUZZLEMILL_JAVA_OPTS", "-Djava.io.tmpdir=" + temporary),
        Cli.words(Cli.SCRIPT, Cli.words(arguments)));
  }

  private List<Path> files() throws IOException {
    try (Stream<Path> all = Files.walk(temporary)) {
      return all.filter(Files::isRegularFile).toList();
    }
  }

  private void runAnotherCommand() {
    assertThat(launch("solve", Cli.fixture("standard-9x9.sdk")).exit().status()).isZero();
  }

  /** The process's files are private and outlast another command, until it is killed. */
  private void assertClearedOnlyAfterTheEnd(Launched process) throws IOException {
    for (Path path : entries()) {
      assertThat(PosixFilePermissions.toString(Files.getPosixFilePermissions(path)))
          .as(path.toString())
          .endsWith("------");
    }
    List<Path> before = files();
    runAnotherCommand();
    assertThat(files()).isNotEmpty().containsExactlyInAnyOrderElementsOf(before);

    process.close();
    runAnotherCommand();
    assertThat(temporary).isEmptyDirectory();
  }

  private List<Path> entries() throws IOException {
    try (Stream<Path> all = Files.list(temporary)) {
      return all.toList();
    }
  }

  private Path largeWorkbook() throws IOException {
    Path book = Files.copy(Cli.fixture("binary/dates.xlsx"), folder.resolve("book.xlsx"));
    String row = "<row><c t='str'><v>" + SampleTexts.UNIQUE + "</v></c></row>";
    try (FileSystem zip = FileSystems.newFileSystem(book)) {
      Files.write(
          zip.getPath("xl/worksheets/sheet1.xml"),
          ("<worksheet><sheetData>" + row.repeat(200_000) + "</sheetData></worksheet>")
              .getBytes(UTF_8));
    }
    return book;
  }

  @ParameterizedTest
  @ValueSource(strings = {"TERM", "KILL"})
  void aWorkbookThatIsBeingReadLeavesNoCopy(String signal) throws IOException {
    Path pipe = folder.resolve("pipe");
    assertThat(new Launched(folder, Map.of(), Cli.words("mkfifo", pipe)).exit().status()).isZero();

    // Nobody takes the rest of the results, so the command waits in the middle of the sheet.
    try (Launched solve = launch("solve", largeWorkbook(), "--threads", 1, "--output", pipe);
        InputStream results = Files.newInputStream(pipe)) {
      assertThat(results.readNBytes(1000)).hasSize(1000);
      solve.signal(signal);
      assertThat(solve.exit().status()).isGreaterThan(1);
    }

    assertThat(files()).allMatch(file -> file.toFile().length() == 0);
    runAnotherCommand();
    assertThat(temporary).isEmptyDirectory();
  }

  @Test
  void theCopyOfAPipeIsClearedAfterItsCommandIsKilled() throws IOException {
    try (Launched sweep = launch("sweep", "-", "--damping", "0,0.5")) {
      Cli.await(
          "the copy",
          () ->
              !sweep.isAlive()
                  || files().stream().anyMatch(file -> file.toString().endsWith(".part")));
      assertThat(sweep.isAlive()).as(sweep.err()).isTrue();

      assertClearedOnlyAfterTheEnd(sweep);
    }
  }

  @ParameterizedTest
  @ValueSource(strings = {"lz4", "snappy"})
  void theNativeLibrariesOfAServiceAreClearedAfterItIsKilled(String codec) throws IOException {
    Path config = Files.writeString(folder.resolve("kafka"), "compression.type=" + codec);
    try (Launched broker = new Launched(folder, "broker", "--port", 0, "--data-dir", "broker");
        Launched serve =
            launch(
                "serve",
                "--port",
                0,
                "--bootstrap-servers",
                broker.address(),
                "--kafka-config",
                config)) {
      Cli.Exit submitted =
          Cli.call(
              "submit",
              Cli.fixture("binary/zstd.parquet"),
              "--ingest",
              serve.address(),
              "--aggregator",
              serve.address());
      assertThat(submitted.status()).as(submitted.err()).isZero();
      assertThat(files().toString()).contains("sqlite");

      assertClearedOnlyAfterTheEnd(serve);
    }
  }

  @Test
  void aCommandThatEndsLeavesNothing() {
    Cli.Exit exit =
        launch(
                "solve",
                Cli.fixture("binary/book.xlsx"),
                Cli.fixture("binary/zstd.parquet"),
                Cli.fixture("binary/fortran.npy"),
                "--duplicates",
                "--output",
                "out.parquet")
            .exit();

    assertThat(exit.status()).as(exit.err()).isZero();
    assertThat(temporary).isEmptyDirectory();
  }
}
