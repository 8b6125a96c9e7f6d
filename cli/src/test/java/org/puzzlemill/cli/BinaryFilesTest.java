package org.puzzlemill.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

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
    String puzzle = "{\"puzzle\":\"" + KeepingTest.UNIQUE + "\",";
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

  @Test
  void aWorkbooksRecordsHaveTheRowsOfTheirSheet() {
    Cli.Exit exit = Cli.call("solve", binary("line-breaks.xlsx"));

    assertThat(exit.column("line")).containsExactly("3", "4", "5", "7");
    assertThat(exit.err())
        .contains("Read as a workbook, with the puzzle in 'puzzle'", "Book:5 (short): invalid")
        .contains("Book:1: 'of two lines");
    assertThat(Cli.call("inspect", binary("line-breaks.xlsx")).out())
        .containsSubsequence("layout", "a workbook", "line 5: found 70 cells")
        .doesNotContain("CSV");
  }
}
