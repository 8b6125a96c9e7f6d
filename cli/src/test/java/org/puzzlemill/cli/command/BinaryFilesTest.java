package org.puzzlemill.cli.command;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.FileSystem;
import java.nio.file.FileSystems;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import org.puzzlemill.cli.Cli;
import org.puzzlemill.cli.SampleTexts;

/** Parquet files and workbooks, from the command's input to its output. */
class BinaryFilesTest {
  @TempDir Path folder;

  private static Path binary(String name) {
    return Cli.fixture("binary/" + name);
  }

  private static List<String> keptAsJson(Path file, String columns) {
    return Cli.call(
            "solve", file, "--keep-columns", "--columns", columns, "--output-format", "jsonl")
        .out()
        .lines()
        .toList();
  }

  @Test
  void keptNumbersOfNineteenDigitsAndInfinityStayNumbers() {
    Path out = folder.resolve("out.parquet");
    Cli.call("solve", binary("int64-19-digits.parquet"), "--keep-columns", "--output", out);

    assertThat(keptAsJson(out, "seed,x"))
        .containsExactly(
            "{\"seed\":1234567890123456789,\"x\":\"Infinity\"}", "{\"seed\":5,\"x\":1.5}");
  }

  @Test
  void keptNumbersAtTheLimitsOfTheirTypesSurviveParquet() {
    List<String> rows =
        List.of(
            "{\"n\":-9223372036854775808,\"zero\":-0.0,\"mix\":9007199254740993}",
            "{\"n\":9223372036854775807,\"zero\":0.0,\"mix\":0.5}");
    String puzzle = "{\"puzzle\":\"" + SampleTexts.UNIQUE + "\",";
    Path out = folder.resolve("out.parquet");
    Cli.pipe(
        String.join("\n", rows).replace("{", puzzle), "solve", "--keep-columns", "--output", out);

    assertThat(keptAsJson(out, "n,zero,mix"))
        .containsExactly(
            "{\"n\":-9223372036854775808,\"zero\":-0.0,\"mix\":\"9007199254740993\"}",
            "{\"n\":9223372036854775807,\"zero\":0.0,\"mix\":\"0.5\"}");
  }

  @Test
  void theSameFieldsFromTwoWritersMakeOneFile() {
    List<Path> files =
        List.of(binary("same-fields-duckdb.parquet"), binary("same-fields-pyarrow.parquet"));
    Path out = folder.resolve("out.parquet");

    Cli.Exit exit = Cli.call("solve", files, "--output-format", "original", "--output", out);

    assertThat(exit.status()).as(exit.err()).isZero();
    assertThat(Cli.call("solve", out).column("puzzle"))
        .hasSize(4)
        .isEqualTo(Cli.call("solve", files).column("puzzle"));
  }

  @ParameterizedTest
  @ValueSource(strings = {"dates.xlsx", "iso-dates.xlsx", "strict.xlsx"})
  void datesAndTimesAreReadHoweverTheWorkbookStoresThem(String name) {
    Cli.Exit exit =
        Cli.call("solve", binary(name), "--keep-columns", "--columns", "verdict,when,took,long");

    assertThat(exit.out())
        .isEqualTo(
            """
            verdict,when,took,long
            unique,2020-01-02T03:04:05,00:04:05,30:00:00
            unique,2020-03-01,00:04:05,00:03:00
            """);
  }

  @ParameterizedTest
  @CsvSource({
    "merged-variant.xlsx, diagonal diagonal",
    "hf-classlabel.parquet, diagonal sudoku",
    "hrm__inputs.npy, sudoku",
    "shared-regions.npz, jigsaw jigsaw jigsaw",
    "equal-splits.npz, sudoku sudoku sudoku sudoku sudoku sudoku"
  })
  void eachRecordHasWhatItsFileSaysOfIt(String name, String kinds) {
    Cli.Exit exit = Cli.call("solve", binary(name), "--columns", "kind,verdict");

    assertThat(exit.column("kind")).containsExactly(kinds.split(" ", -1));
    assertThat(exit.column("verdict")).containsOnly("unique");
  }

  @Test
  void aBoardWithFormulasThatWereNeverCalculatedIsRefusedForThem() {
    Cli.Exit exit = Cli.call("solve", binary("xlsxwriter-formulas.xlsx"));

    assertThat(exit.status()).isNotZero();
    assertThat(exit.err()).contains("the formula '=Key!A4' was never calculated");
  }

  @Test
  void theSummarySaysThatOneWasAddedToEachCell() {
    assertThat(Cli.call("solve", binary("hrm__inputs.npy")).err())
        .contains("NumPy with 1 added to each cell");
  }

  @Test
  void theMarkersOfSparkAreLeftOutOfFoldersAndArchives() throws IOException {
    Path data = folder.resolve("data");
    Path zip = folder.resolve("data.zip");
    try (FileSystem archive = FileSystems.newFileSystem(zip, Map.of("create", "true"))) {
      for (Path root : List.of(data, archive.getPath("/"))) {
        Files.createDirectories(root.resolve("_temporary"));
        for (String name :
            List.of("_SUCCESS", "_committed_12", "_temporary/part", "_puzzles.txt")) {
          Files.writeString(root.resolve(name), SampleTexts.UNIQUE);
        }
      }
    }

    assertThat(Cli.call("solve", data, zip, "--columns", "source").column("source"))
        .hasSize(2)
        .allMatch(source -> source.endsWith("_puzzles.txt"));
  }

  @Test
  void aWorkbooksRecordsHaveTheRowsOfTheirSheet() {
    Cli.Exit exit = Cli.call("solve", binary("line-breaks.xlsx"));

    assertThat(exit.column("line")).containsExactly("3", "4", "5", "7");
    assertThat(exit.err())
        .contains("Read as a workbook, with the puzzle in 'puzzle'", "Book:5: invalid")
        .contains("Book:1: 'of two lines");
    assertThat(Cli.call("inspect", binary("line-breaks.xlsx")).out())
        .containsSubsequence("layout", "a workbook", "line 5: found 70 cells")
        .doesNotContain("CSV");
  }
}
