package org.puzzlemill.cli.command;

import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;

import io.vertx.core.json.JsonArray;
import io.vertx.core.json.JsonObject;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.puzzlemill.cli.Cli;
import org.puzzlemill.cli.SampleTexts;

class SolveCommandTest {
  private static final String STANDARD =
      "500600902000105308000000500800001020000003000010920800060500004280000000305000070";
  private static final String SOLUTION =
      "534678912672195348198342567859761423426853791713924856961537284287419635345286179";
  private static final String MULTIPLE =
      "534678900670095348098340567859760403406853790703904856960537084087409635345086079";

  @TempDir Path folder;

  @Test
  void theFixturesGetTheirVerdicts() {
    Cli.Exit exit =
        Cli.call(
            "solve",
            Cli.fixture("standard-9x9.sdk"),
            Cli.fixture("multiple-9x9.sdk"),
            Cli.fixture("unsat-9x9.sdk"),
            "--count",
            10);

    assertThat(exit.status()).isZero();
    assertThat(exit.column("verdict")).containsExactly("unique", "multiple", "unsat");
    assertThat(exit.column("solution_count")).containsExactly("1", "2", "0");
    assertThat(exit.column("solution").get(0)).isEqualTo(SOLUTION);
    assertThat(exit.err()).contains("3 records", "BP (boolean) succeeded on 66.7%");
  }

  @ParameterizedTest
  @CsvSource({
    "standard, max-product, solved//72/0, 6.358e-11",
    "standard, sum-product, unknown/not-converged/200/, 1.729e-03",
    "multiple, sum-product, unknown/ties/38/18, 7.459e-11",
    "unsat, sum-product, unknown/not-converged/200/, 7.624e-04"
  })
  void thePublishedBpRunsShowInTheColumns(
      String fixture, String method, String columns, String residual) {
    Map<String, String> row =
        Cli.call("solve", Cli.fixture(fixture + "-9x9.sdk"), "--bp", method, "--sat", "none")
            .rows()
            .get(0);

    assertThat(
            Stream.of("bp_status", "bp_reason", "bp_iterations", "bp_ties")
                .map(row::get)
                .collect(joining("/")))
        .isEqualTo(columns);
    assertThat(String.format(Locale.ROOT, "%.3e", Double.parseDouble(row.get("bp_residual"))))
        .isEqualTo(residual);
  }

  @Test
  void aBadRecordIsAnInvalidRowAndItsNeighboursAreUntouched() {
    Cli.Exit exit =
        Cli.pipe(
            "# 3 puzzles\n" + STANDARD + "\n" + STANDARD.substring(1) + "\n" + MULTIPLE + "\n",
            "solve");

    assertThat(exit.status()).isEqualTo(1);
    assertThat(exit.column("verdict")).containsExactly("unique", "invalid", "multiple");
    assertThat(exit.column("line")).containsExactly("2", "3", "4");
    assertThat(exit.err()).contains("stdin:3: invalid: found 80 cells");
  }

  @Test
  void rowsDoNotDependOnTheThreadCount() {
    assertThat(Cli.call("solve", Cli.fixture("sample.txt"), "--threads", 1).out())
        .isEqualTo(Cli.call("solve", Cli.fixture("sample.txt"), "--threads", 5).out());
  }

  @Tag("long")
  @Test
  void theSampleIsWhatGenerateMakesAndGivesEveryStageWork() throws IOException {
    JsonObject summary =
        new JsonObject(
            Cli.call(
                    "solve",
                    Cli.fixture("sample.txt"),
                    "--output",
                    folder.resolve("rows.csv"),
                    "--summary",
                    "-")
                .out());

    assertThat(Cli.call("generate", "--count", 5000, "--seed", 1).out())
        .isEqualTo(Files.readString(Cli.fixture("sample.txt")));
    assertThat(summary.getJsonObject("verdicts").getMap())
        .isEqualTo(
            Map.of(
                "unique",
                4000,
                "multiple",
                500,
                "unsat",
                500,
                "solved",
                0,
                "unknown",
                0,
                "invalid",
                0));
    assertThat(summary.getJsonObject("decided_by").getInteger("bp")).isPositive();
    assertThat(summary.getJsonObject("decided_by").getInteger("dpll")).isPositive();
  }

  @Test
  void theExitStatusSaysWhetherTheGoalWasMet() {
    assertThat(Cli.pipe(MULTIPLE, "solve", "--goal", "solve").status()).isZero();
    assertThat(Cli.pipe(MULTIPLE, "solve", "--sat", "none").status()).isEqualTo(1);
    assertThat(Cli.pipe(STANDARD, "solve", "--sat", "none", "--bp", "max-product").status())
        .isEqualTo(1);
    assertThat(Cli.pipe(STANDARD, "solve", "--expect", "unique").status()).isZero();
    assertThat(Cli.pipe(STANDARD + "," + SOLUTION.replace("53", "35"), "solve").status())
        .isEqualTo(1);
  }

  @Test
  void aGateListsItsOffendersAndWritesTheCleanedCorpus() {
    Cli.Exit exit =
        Cli.pipe(
            STANDARD + "\n" + MULTIPLE + " second\n",
            "solve",
            "--expect",
            "unique",
            "--only",
            "unique",
            "--output-format",
            "lines");

    assertThat(exit.status()).isEqualTo(1);
    assertThat(exit.out()).isEqualTo(STANDARD.replace('0', '.') + "\n");
    assertThat(exit.err()).contains("stdin:2 (second): multiple");
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      value = {
        "solve missing.txt | missing.txt: no such file",
        "solve --damping 1 | --damping cannot be '1'",
        "solve --bp maxproduct | expected one of boolean, max-product",
        "solve --time-limit soon | such as 500ms",
        "solve --ouput x | did you mean --output",
        "solve -o x | did you mean --output",
        "solve --time 1s | did you mean --time-limit",
        "sovle | did you mean",
        "solve | no puzzle was found",
        "solve --output nowhere/out.csv | nowhere: no such file",
        "export latest --data-dir nowhere | no runs are stored",
        "run | INPUT"
      })
  void aMistakeGetsOneClearLine(String command, String words) {
    Cli.Exit exit = Cli.call(List.of(command.split(" ")));

    assertThat(exit.status()).isEqualTo(2);
    assertThat(exit.err()).contains(words).hasLineCount(1);
    assertThat(exit.out()).isEmpty();
  }

  @Test
  void anEmptyNameIsNotTheWorkingFolder() {
    assertThat(Cli.call("inspect", "").err()).contains("the name of an input is empty");
  }

  @Test
  void theSummaryGoesToStandardOutputUnlessTheRowsDo() {
    Cli.Exit alone =
        Cli.pipe(STANDARD, "solve", "--summary", "-", "--output", folder.resolve("out"));

    assertThat(new JsonObject(alone.out()).getJsonObject("verdicts").getInteger("unique")).isOne();
    for (List<String> output : List.of(List.<String>of(), List.of("--output", "-"))) {
      Cli.Exit shared = Cli.pipe(STANDARD, "solve", "--summary", "-", output);
      assertThat(shared.status()).isEqualTo(2);
      assertThat(shared.err()).contains("would share standard output").hasLineCount(1);
      assertThat(shared.out()).isEmpty();
    }
  }

  @Test
  void theOutputNeverOverwritesAnInput() throws IOException {
    Path input = Files.writeString(folder.resolve("in.txt"), STANDARD);
    Path link = Files.createSymbolicLink(folder.resolve("link.csv"), input);

    assertThat(Cli.call("solve", input, "--output", link).err())
        .contains("would overwrite an input");
    assertThat(Cli.call("solve", folder, "--summary", input).err())
        .contains("would overwrite an input");
    assertThat(input).hasContent(STANDARD);
  }

  @Test
  void aFailedJobLeavesTheOldOutputAlone() throws IOException {
    Path output = Files.writeString(folder.resolve("out.csv"), "old");

    assertThat(
            Cli.pipe(
                    (STANDARD + "\n").repeat(9000) + "1".repeat(9 << 20),
                    "solve",
                    "--output",
                    output)
                .status())
        .isEqualTo(2);
    assertThat(output).hasContent("old");
    assertThat(folder.toFile().list()).containsExactly("out.csv");
  }

  @Test
  void aCorpusToCompareWithMustHavePuzzlesAndIsNeverOverwritten() throws IOException {
    Path words = Files.writeString(folder.resolve("words.txt"), "no puzzles here\n");
    assertThat(Cli.pipe(SampleTexts.UNIQUE, "solve", "--against", words).err())
        .startsWith("puzzlemill: --against");
    assertThat(Cli.pipe(SampleTexts.UNIQUE, "solve", "--against", words, "--output", words).err())
        .contains("would overwrite an input");
    assertThat(Cli.pipe(SampleTexts.UNIQUE, "solve", "--against", "-").err())
        .contains("cannot both be standard input");
  }

  @Test
  void theSummaryIsBrokenDownByAColumnOfTheInputAndGroupsTheRest() throws IOException {
    String corpus =
        IntStream.range(0, 2400)
            .mapToObj(
                at ->
                    (at < 1200
                            ? "53..7....6..195....98....6.8...6...34..8.3..17...2...6.6....28....419..5....8..79"
                            : ".".repeat(81))
                        + ","
                        + at % 1200
                        + "\n")
            .collect(joining("", "puzzle,level\n", ""));
    Path summary = folder.resolve("summary.json");
    Cli.Exit exit =
        Cli.pipe(corpus, "solve", "--keep-columns", "--by", "level", "--summary", summary);
    JsonArray groups =
        new JsonObject(Files.readString(summary)).getJsonObject("by").getJsonArray("groups");
    assertThat(groups).hasSize(1001);
    assertThat(groups.getJsonObject(10).getMap())
        .containsEntry("value", "10")
        .containsEntry("total", 2)
        .containsEntry("bp_success_rate", 0.5);
    assertThat(groups.getJsonObject(1000).getMap())
        .containsEntry("value", null)
        .containsEntry("total", 400);
    assertThat(exit.err()).contains("\n  (the rest)      400     200       200  50.0% ");
    assertThat(exit.rows()).hasSize(2400);
    assertThat(Cli.pipe(SampleTexts.UNIQUE, "solve", "--by", "technique").err())
        .contains("needs a run with --rate");
  }
}
