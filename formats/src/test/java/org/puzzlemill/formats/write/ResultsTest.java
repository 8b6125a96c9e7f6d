package org.puzzlemill.formats.write;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.InstanceOfAssertFactories.MAP;
import static org.puzzlemill.formats.Jobs.write;
import static org.puzzlemill.formats.write.OutputFormat.CSV;
import static org.puzzlemill.formats.write.OutputFormat.GRID;
import static org.puzzlemill.formats.write.OutputFormat.JSONL;
import static org.puzzlemill.formats.write.OutputFormat.ORIGINAL;

import java.time.Duration;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.puzzlemill.formats.Jobs;
import org.puzzlemill.formats.summary.Summary;
import org.puzzlemill.solver.audits.plan.Columns;
import org.puzzlemill.solver.audits.plan.Plan;
import org.puzzlemill.solver.core.BadInputException;
import org.puzzlemill.solver.core.Options;

/** From an input's text to the rows and the summary. */
class ResultsTest {
  private static final String UNIQUE =
      "500600902000105308000000500800001020000003000010920800060500004280000000305000070";
  private static final String MULTIPLE =
      "534678900670095348098340567859760403406853790703904856960537084087409635345086079";
  private static final String HEADER = "source,puzzle,rating\r\n";
  private static final String GOOD = "\"a, b\"," + UNIQUE + ",10\r\n";
  private static final String TABLE = HEADER + GOOD + "=c," + MULTIPLE + ",-2\r\n";

  private static Summary summary(Options options, String text) {
    return new Summary(Jobs.read(options, text).tally(), new Plan(options), Duration.ofSeconds(1));
  }

  @Test
  void columnsComeInTheOrderAskedFor() {
    String corpus = UNIQUE + "\n" + MULTIPLE + "\n11..............\nnot a puzzle\n";

    assertThat(write(CSV, "--columns verdict,clues,index", corpus))
        .isEqualTo("verdict,clues,index\nunique,25,1\nmultiple,63,2\nunsat,2,3\ninvalid,,4\n");
    assertThat(write(JSONL, "--columns clues,minimal --minimal --only unique", corpus))
        .isEqualTo("{\"clues\":25,\"minimal\":true}\n");
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      value = {"index,nothing | there is no column 'nothing'", "index,index | named twice"})
  void columnsThatCannotBeMeantAreRefusedBeforeAnythingIsRead(String names, String words) {
    Options options = Options.NONE.with(RowWriter.COLUMNS, names);

    assertThatThrownBy(() -> RowWriter.of(CSV, options, Columns.before(new Plan(options), false)))
        .isInstanceOf(BadInputException.class)
        .message()
        .contains(words)
        .hasLineCount(1);
  }

  @Test
  void aTablesColumnsAreKeptAndChosenBy() {
    assertThat(write(CSV, "--keep-columns", TABLE).lines().findFirst().orElseThrow())
        .endsWith(",rules,problem,input_source,input_puzzle,rating");
    assertThat(write(CSV, "--keep-columns --columns input_source,rating", TABLE))
        .isEqualTo("input_source,rating\n\"a, b\",10\n'=c,-2\n");
    assertThat(write(CSV, "--keep-columns --only rating>5 --columns index", TABLE))
        .isEqualTo("index\n1\n");
    assertThat(summary(Jobs.options("--keep-columns"), TABLE).text())
        .contains("under new names: input_source, input_puzzle\n");
  }

  @Test
  void tablesAreFilteredByteForByteUnderOneHeader() {
    assertThat(write(ORIGINAL, "--keep-originals --only unique", HEADER + GOOD.strip(), TABLE))
        .isEqualTo(HEADER + GOOD + GOOD);
  }

  @Test
  void theSummaryCountsAndShowsSkippedLines() {
    Summary summary = summary(Options.NONE, "12345\nbroken line\n" + (UNIQUE + "\n").repeat(3));

    assertThat(summary.text())
        .containsPattern("\nRead as .*; 2 lines skipped\n  skipped in:1: .*12345");
    assertThat(summary.fields().get("reading"))
        .asInstanceOf(MAP)
        .containsEntry("skipped_lines", 2L);
  }

  @Test
  void aLargeSudokuIsDrawnInItsOwnSymbols() {
    Findings findings = Jobs.read(Options.NONE, "ABCDEFGHIJKLMNOP" + ".".repeat(240));

    assertThat(write(findings, GRID, Options.NONE))
        .contains("| A B C D | E F G H | I J K L | M N O P |");
    assertThat(write(findings, CSV, Jobs.options("--columns symbols,puzzle")))
        .contains("\nABCDEFGHIJKLMNOP,123456789ABCDEFG.");
  }
}
