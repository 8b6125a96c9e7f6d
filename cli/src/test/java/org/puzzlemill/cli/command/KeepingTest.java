package org.puzzlemill.cli.command;

import static org.assertj.core.api.Assertions.assertThat;
import static org.puzzlemill.cli.SampleTexts.MULTIPLE;
import static org.puzzlemill.cli.SampleTexts.UNIQUE;
import static org.puzzlemill.cli.SampleTexts.lateField;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.puzzlemill.cli.Cli;

/** How {@code solve} holds rows back until it knows the columns and records of all its input. */
class KeepingTest {
  private static final String HEADER = "source,puzzle,rating\r\n";
  private static final String GOOD = "\"a, b\"," + UNIQUE + ",10\r\n";
  private static final String TABLE = HEADER + GOOD + "=c," + MULTIPLE + ",-2\r\n";

  @TempDir Path folder;

  private Path file(String name, String text) throws IOException {
    return Files.writeString(folder.resolve(name), text);
  }

  private List<String> files() throws IOException {
    try (Stream<Path> all = Files.list(folder)) {
      return all.map(file -> file.getFileName().toString()).toList();
    }
  }

  @Test
  void aGateCanGoByATablesOwnColumn() {
    assertThat(Cli.pipe(TABLE, "solve", "--keep-columns", "--expect", "rating>-5").status())
        .isZero();
    assertThat(Cli.pipe(TABLE, "solve", "--keep-columns", "--expect", "rating>5").status()).isOne();
  }

  @Test
  void aFieldThatFirstAppearsInTheLastBatchOfStandardInputHasItsColumn() {
    Cli.Exit exit = Cli.pipe(lateField(3000), "solve", "--keep-columns");

    assertThat(exit.column("late")).hasSize(3000).startsWith("").endsWith("", "größe");
    assertThat(exit.column("id"))
        .isEqualTo(IntStream.range(0, 3000).mapToObj(Integer::toString).toList());
  }

  @ParameterizedTest
  @CsvSource({
    "--keep-columns --only ratng>5, there is no column 'ratng'",
    "--keep-columns --expect ratng!=5, there is no column 'ratng'",
    "--keep-columns --columns ratng, there is no column 'ratng'",
    "--keep-columns --only rating>many, expected one number",
    "--only rating>5, --keep-columns"
  })
  void aColumnThatIsNotThereGetsOneLineAndNoOutput(String options, String words)
      throws IOException {
    Cli.Exit exit =
        Cli.pipe(TABLE, "solve", List.of(options.split(" ")), "--output", folder.resolve("out"));

    assertThat(exit.status()).isEqualTo(2);
    assertThat(exit.err()).contains(words).hasLineCount(1);
    assertThat(files()).isEmpty();
  }

  @Test
  void tablesWithDifferentHeadersGetOneLineAndNoOutput() throws IOException {
    List<Path> tables = List.of(file("a.csv", TABLE), file("b.csv", TABLE.replace("rating", "r")));

    Cli.Exit exit =
        Cli.call("solve", tables, "--output-format", "original", "--output", folder.resolve("out"));

    assertThat(exit.status()).isEqualTo(2);
    assertThat(exit.err()).contains("a.csv and", "b.csv have different headers").hasLineCount(1);
    assertThat(files()).containsExactlyInAnyOrder("a.csv", "b.csv");
  }

  @Test
  void parquetIsWrittenByItsEndingAndFilteredWithItsSchema() {
    Path all = folder.resolve("all.parquet");
    Path clean = folder.resolve("clean.parquet");

    Cli.pipe(lateField(12), "solve", "--keep-columns", "--columns", "puzzle,id", "--output", all);
    Cli.call("solve", all, "--only", "unique", "--output-format", "original", "--output", clean);

    assertThat(
            Cli.call(
                    "solve", clean, "--keep-columns", "--columns", "id", "--output-format", "jsonl")
                .out()
                .lines())
        .containsExactlyElementsOf(
            Stream.of(1, 2, 3, 4, 5, 6, 8, 9, 10, 11).map(id -> "{\"id\":" + id + "}").toList());
  }
}
