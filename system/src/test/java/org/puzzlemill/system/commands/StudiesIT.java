package org.puzzlemill.system.commands;

import static org.assertj.core.api.Assertions.assertThat;

import io.vertx.core.json.JsonObject;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import javax.xml.parsers.DocumentBuilderFactory;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.TestInstance;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.puzzlemill.cli.Cli;
import org.puzzlemill.cli.Launched;
import org.puzzlemill.cli.SampleTexts;
import org.puzzlemill.formats.summary.Figures;
import org.puzzlemill.solver.batch.corpus.Version;
import org.puzzlemill.system.Expected;

/** Sweeps, comparisons and nightly runs from the command line, on one data folder. */
@TestInstance(TestInstance.Lifecycle.PER_CLASS)
@Tag("long")
class StudiesIT {
  private static final List<String> SWEEP =
      List.of(
          "--bp", "sum-product,max-product", "--damping", "0,0.5,0.50", "--max-iterations", "30");

  private Path folder;
  private Path corpus;
  private Cli.Exit first;
  private List<Map<String, String>> table;

  private Cli.Exit call(Object... words) {
    return Cli.call(Cli.words(words), "--data-dir", folder.resolve("data"));
  }

  @BeforeAll
  void sweep(@TempDir Path temporary) throws IOException {
    folder = temporary;
    corpus = Files.writeString(folder.resolve("few.txt"), SampleTexts.sample(0, 12));
    first = call("sweep", corpus, SWEEP, "--port", 0, "--output", folder.resolve("table.csv"));
    assertThat(first.status()).as(first.err()).isZero();
    table = Cli.rows(folder.resolve("table.csv"));
  }

  @Test
  void eachCombinationHasTheRateThatSolveGives() throws IOException {
    assertThat(table)
        .extracting(row -> row.get("bp") + " " + row.get("damping"))
        .containsExactly("sum-product 0", "sum-product 0.5", "max-product 0", "max-product 0.5");
    for (Map<String, String> row : table) {
      double rate =
          Expected.of(
                  corpus,
                  "--bp",
                  row.get("bp"),
                  "--damping",
                  row.get("damping"),
                  "--max-iterations",
                  30)
              .summary()
              .getDouble("bp_success_rate");
      assertThat(Double.valueOf(row.get("bp_success_rate")))
          .isEqualTo(rate)
          .isBetween(
              Double.valueOf(row.get("bp_success_low")),
              Double.valueOf(row.get("bp_success_high")));
      assertThat(first.out())
          .containsPattern(
              row.get("bp")
                  + " +"
                  + row.get("damping")
                  + " +12 +"
                  + Figures.percent(rate)
                  + " .*"
                  + row.get("run"));
    }
  }

  @Test
  void theSameSweepSolvesNothingAgainAndCanBeSplitAndDrawn() throws Exception {
    Path plot = folder.resolve("plot.svg");

    Cli.Exit again =
        call(
            "sweep",
            corpus,
            SWEEP,
            "--port",
            0,
            "--by",
            "clues",
            "--output-format",
            "csv",
            "--plot",
            plot);

    assertThat(again.err().lines().filter(line -> line.contains("is already done"))).hasSize(4);
    for (Map<String, String> whole : table) {
      assertThat(
              again.rows().stream()
                  .filter(
                      row -> row.get("run").equals(whole.get("run")) && !row.get("clues").isEmpty())
                  .mapToInt(row -> Integer.parseInt(row.get("bp_successes")))
                  .sum())
          .isEqualTo(Integer.parseInt(whole.get("bp_successes")));
    }
    assertThat(
            DocumentBuilderFactory.newDefaultInstance()
                .newDocumentBuilder()
                .parse(plot.toFile())
                .getElementsByTagName("circle")
                .getLength())
        .isEqualTo(again.rows().size());
  }

  @Test
  void aComparisonIsWrittenAndDrawnInAnyMeasure() throws IOException {
    Path plot = folder.resolve("time.svg");
    List<String> runs = List.of(table.get(0).get("run"), table.get(2).get("run"));
    Cli.Exit exit =
        call("compare", runs, "--by", "kind", "--measure", "time", "--plot", plot, "--output", "-");

    assertThat(exit.err()).contains("12 puzzles are shared", "mean time");
    assertThat(exit.rows())
        .extracting(
            row ->
                String.join(
                    " ",
                    row.get("bp"),
                    row.get("kind"),
                    row.get("bp_successes"),
                    row.get("answered")))
        .containsExactly(
            "sum-product sudoku " + table.get(0).get("bp_successes") + " 12",
            "max-product sudoku " + table.get(2).get("bp_successes") + " 12");
    assertThat(exit.column("mean_millis"))
        .isEqualTo(List.of(table.get(0).get("mean_millis"), table.get(2).get("mean_millis")));
    assertThat(plot)
        .content()
        .contains("Mean time by kind", "A bp=sum-product", "B bp=max-product");
  }

  @Test
  void aNightlyJobFailsOnADropAndListsItsRuns() throws IOException {
    Path shorter = Files.writeString(folder.resolve("shorter.txt"), SampleTexts.sample(1, 12));
    call("run", corpus, "--name", "nightly", "--port", 0);
    assertThat(call("run", corpus, "--name", " nightly ", "--port", 0).err())
        .contains("has already classified");
    call("run", corpus, "--name", "nightly", "--fresh", "--port", 0);
    assertThat(call("compare", "nightly~1", "nightly", "--max-drop", "0%").status()).isZero();
    call("run", shorter, "--name", "nightly", "--bp", "none", "--port", 0);

    Cli.Exit worse = call("compare", "nightly~1", "latest", "--max-drop", "1%");

    assertThat(worse.status()).isOne();
    assertThat(worse.out())
        .contains("11 puzzles are shared", "--bp", "not run", "BP's success differs on");
    assertThat(call("compare", "latest", "nightly~1", "--max-drop", "1%").status()).isZero();
    assertThat(call("compare", "nightly~3", "latest").err())
        .contains("the earliest is 'nightly~2'");
    List<Map<String, String>> runs = call("runs", "--output-format", "csv").rows();
    assertThat(runs.subList(0, 3))
        .extracting(row -> row.get("name") + " " + row.get("bp") + " " + row.get("total"))
        .containsExactly("nightly none 11", "nightly boolean 12", "nightly boolean 12");
    assertThat(runs).allMatch(row -> row.get("version").equals(Version.TEXT));
    assertThat(
            call("runs", "--output-format", "jsonl")
                .out()
                .lines()
                .map(line -> new JsonObject(line).getDouble("bp_success_rate")))
        .isEqualTo(runs.stream().map(row -> Double.valueOf(row.get("bp_success_rate"))).toList());
  }

  @Test
  void aRunWithAnUnreadableRecordCannotPassTheNightlyGate() throws IOException {
    Path broken =
        Files.writeString(
            folder.resolve("broken.txt"), SampleTexts.sample(1, 4) + "1.2.3".repeat(16) + "\n");
    Path data = folder.resolve("broken");
    Launched.run(folder, "run", broken, "--data-dir", data, "--port", 0);

    Cli.Exit exit = Cli.call("compare", "latest", "latest", "--max-drop", "1%", "--data-dir", data);

    assertThat(exit.status()).isOne();
    assertThat(exit.err()).contains("unreadable records", "1 in all");
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = ';',
      value = {
        "sweep few.txt --damping 0,5; --damping cannot be '0,5'",
        "sweep few.txt --bp boolean,; --bp cannot be",
        "sweep few.txt --by technique; needs a run with --rate",
        "sweep few.txt --with-and-without damping; expected some of decimate",
        "sweep few.txt --count 1,2,3,4,5,6,7 --max-iterations 1,2,3,4,5,6 --time-limit 1,2,3,4,5; may make 200 runs",
        "sweep few.txt --per kind; --per needs --by",
        "compare latest; the RUN is missing",
        "compare latest latest --max-drop 0.5; with the sign",
        "runs --output-format grid; expected one of csv, jsonl, parquet"
      })
  void aMistakeGetsOneLine(String command, String message) {
    Cli.Exit exit = call(List.of(command.replace("few.txt", corpus.toString()).split(" ", -1)));

    assertThat(exit.status()).isEqualTo(2);
    assertThat(exit.err()).contains(message).hasLineCount(1);
  }
}
