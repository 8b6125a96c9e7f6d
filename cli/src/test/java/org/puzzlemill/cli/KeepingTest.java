package org.puzzlemill.cli;

import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;

import io.vertx.core.json.JsonObject;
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

/** What {@code solve} keeps of its input: columns, records, symbols and notes. */
class KeepingTest {
  static final String UNIQUE =
      "500600902000105308000000500800001020000003000010920800060500004280000000305000070";
  private static final String MULTIPLE =
      "534678900670095348098340567859760403406853790703904856960537084087409635345086079";
  private static final String HEADER = "source,puzzle,rating\r\n";
  private static final String GOOD = "\"a, b\"," + UNIQUE + ",10\r\n";
  private static final String TABLE = HEADER + GOOD + "=c," + MULTIPLE + ",-2\r\n";

  @TempDir Path folder;

  /** JSON Lines for several batches, in which only the last record has the field {@code late}. */
  static String lateField(int count) {
    return IntStream.range(0, count)
        .mapToObj(
            id ->
                "{\"id\": %d, \"puzzle\":\"%s\",  \"source\": \"set %d\", \"rating\": %d%s}\n"
                    .formatted(
                        id,
                        id % 7 == 0 ? MULTIPLE : UNIQUE,
                        id,
                        id % 12,
                        id == count - 1 ? ", \"late\": \"größe\"" : ""))
        .collect(joining());
  }

  private Path file(String name, String text) throws IOException {
    return Files.writeString(folder.resolve(name), text);
  }

  private List<String> files() throws IOException {
    try (Stream<Path> all = Files.list(folder)) {
      return all.map(file -> file.getFileName().toString()).toList();
    }
  }

  @Test
  void aTablesColumnsAreKeptAndChosenBy() {
    Cli.Exit all = Cli.pipe(TABLE, "solve", "--keep-columns");

    assertThat(all.out().lines().findFirst().orElseThrow())
        .endsWith(",rules,input_source,input_puzzle,rating");
    assertThat(all.column("input_source")).containsExactly("a, b", "'=c");
    assertThat(all.column("rating")).containsExactly("10", "-2");
    assertThat(all.err()).contains("under new names: input_source, input_puzzle\n");
    assertThat(Cli.pipe(TABLE, "solve", "--keep-columns", "--only", "rating>5").column("index"))
        .containsExactly("1");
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
  void tablesAreFilteredByteForByteUnderOneHeader() throws IOException {
    List<Path> tables = List.of(file("a.csv", HEADER + GOOD.strip()), file("b.csv", TABLE));

    assertThat(Cli.call("solve", tables, "--only", "unique", "--output-format", "original").out())
        .isEqualTo(HEADER + GOOD + GOOD);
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

  @Test
  void theSummaryCountsAndShowsSkippedLines() throws IOException {
    Path summary = folder.resolve("summary.json");

    Cli.Exit exit =
        Cli.pipe("12345\nbroken line\n" + (UNIQUE + "\n").repeat(3), "solve", "--summary", summary);

    assertThat(exit.err())
        .containsPattern("\nRead as .*; 2 lines skipped\n  skipped stdin:1: .*12345");
    assertThat(new JsonObject(Files.readString(summary)).getJsonObject("reading").getMap())
        .containsEntry("skipped_lines", 2);
  }

  @Test
  void aLargeSudokuIsDrawnInItsOwnSymbols() {
    String puzzle = "ABCDEFGHIJKLMNOP" + ".".repeat(240);

    assertThat(Cli.pipe(puzzle, "solve", "--output-format", "grid").out())
        .contains("| A B C D | E F G H | I J K L | M N O P |");
    assertThat(Cli.pipe(puzzle, "solve", "--columns", "symbols,puzzle").out())
        .contains("\nABCDEFGHIJKLMNOP,123456789ABCDEFG.");
  }
}
