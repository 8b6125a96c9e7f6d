package org.puzzlemill.cli.io;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import org.apache.commons.compress.compressors.CompressorStreamFactory;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.puzzlemill.cli.Cli;

/** A file holds what its name promises, or is not written. */
class FileNamesTest {
  private static final Path INPUT = Cli.fixture("formats/table.csv");

  @TempDir Path folder;

  @ParameterizedTest
  @CsvSource({
    "x.csv.gz, gz, index",
    "x.jsonl.zst, zstd, {",
    "X.CSV.XZ, xz, index",
    "x.parquet.bz2, bzip2, PAR1",
    "x.gz, gz, index"
  })
  void anEndingThatNamesACompressionGetsIt(String name, String compression, String start)
      throws IOException {
    Path file = folder.resolve(name);

    assertThat(Cli.call("solve", INPUT, "--output", file).status()).isZero();

    try (InputStream in =
        new CompressorStreamFactory()
            .createCompressorInputStream(compression, Files.newInputStream(file))) {
      assertThat(new String(in.readAllBytes(), UTF_8)).startsWith(start);
    }
    assertThat(Cli.call("solve", file).column("puzzle"))
        .isEqualTo(Cli.call("solve", INPUT).column("puzzle"));
  }

  @ParameterizedTest
  @CsvSource({
    "solve IN --output, x.pdf",
    "solve IN --output, x.xlsx",
    "solve IN --output, x.tsv",
    "solve IN --output, x.tar.gz",
    "solve IN --output-format jsonl --output, x.csv",
    "solve IN --output-format csv --output, x.parquet",
    "solve IN --output-format parquet --output, x.txt",
    "solve IN --output-format original --output, x.parquet",
    "solve IN --output-format original --output, x.jsonl",
    "solve IN --summary, x.csv",
    "solve IN --marginals, x.parquet",
    "inspect IN --output, x.json",
    "generate --count 1 --output, x.png",
    "generate --count 1 --kind cnf --variables 5 --output, x.csv"
  })
  void anEndingThatWouldMisleadIsRefused(String command, String name) {
    List<String> words =
        Stream.of(command.split(" "))
            .map(word -> word.equals("IN") ? INPUT.toString() : word)
            .toList();

    Cli.Exit exit = Cli.call(words, folder.resolve(name));

    assertThat(exit.status()).isEqualTo(2);
    assertThat(exit.err()).contains(name + " would hold");
    assertThat(folder).isEmptyDirectory();
  }

  @Tag("long")
  @ParameterizedTest
  @CsvSource({
    "g.jsonl, {\"puzzle\":, --count 3000",
    "g.parquet, PAR1, --count 3000",
    "g.parquet, PAR1, --count 3 --with-solutions",
    "g.jsonl, {\"puzzle\":, --count 2 --size 36 --fixed 90% --with-solutions",
    "g.jsonl, {\"puzzle\":, --count 3 --kind cnf --variables 20"
  })
  void generateWritesTheTableThatTheEndingNames(String name, String start, String options)
      throws IOException {
    Path file = folder.resolve(name);
    List<String> order = List.of(options.split(" "));
    List<String> columns = List.of("--columns", "puzzle,clues,verdict,stored_solution");

    assertThat(Cli.call("generate", order, "--output", file).status()).isZero();

    assertThat(Files.readString(file, ISO_8859_1)).startsWith(start);
    assertThat(Cli.call("solve", file, columns).rows())
        .isNotEmpty()
        .isEqualTo(Cli.pipe(Cli.call("generate", order).out(), "solve", columns).rows());
  }
}
