package org.puzzlemill.cli;

import static org.assertj.core.api.Assertions.assertThat;
import static org.puzzlemill.cli.SampleTexts.MIXED;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** What {@code solve} writes. Paths are relative, as rows hold them. */
class OutputSnapshotTest {

  @TempDir Path folder;

  @Test
  void everyFormOfInputGivesItsRows() throws IOException {
    Cli.Exit exit = Cli.call("solve", "../fixtures/formats");

    new Snapshot("inputs").addCsv("rows", exit.out()).addReport("report", exit).check();
  }

  @Test
  void everyOutputFormatIsWrittenAsDocumented() throws IOException {
    Snapshot snapshot = new Snapshot("output-formats");
    snapshot.addCsv("csv", solve("--output-format csv").out());
    snapshot.addJson("jsonl", solve("--output-format jsonl").out().lines().toList());
    for (String format : List.of("lines", "brief", "grid --only verdict!=multiple")) {
      snapshot.addText(format, solve("--output-format " + format).out());
    }
    snapshot.check();
  }

  @Test
  void everyOptionHasItsEffect() throws IOException {
    Snapshot snapshot = new Snapshot("options");
    Path summary = folder.resolve("summary.json");
    for (String options :
        List.of(
            "--count 5 --minimal",
            "--goal solve",
            "--bp none",
            "--sat none",
            "--sat sat4j",
            "--bp max-product",
            "--bp sum-product --bp-start boolean",
            "--only multiple,unsat",
            "--expect unique",
            "--canonical --duplicates --rate --by kind")) {
      Cli.Exit exit = solve(options, "--summary", summary);
      snapshot
          .addCsv(options + ": rows", exit.out())
          .addReport(options + ": report", exit)
          .addJson(options + ": summary", List.of(Files.readString(summary)));
    }
    snapshot.check();
  }

  @ParameterizedTest
  @CsvSource({
    "--goal classify, 0, 0, 0",
    "--goal solve, 0, 0, 0",
    "--sat none --bp none, 1, 1, 1",
    "--expect unique, 0, 1, 1",
    "--expect solved, 0, 0, 1",
    "--only unsat, 0, 0, 0"
  })
  void theStatusFollowsTheVerdictAndTheExpectation(
      String options, int unique, int multiple, int unsat) {
    assertThat(
            Stream.of("standard", "multiple", "unsat")
                .map(
                    name ->
                        Cli.call("solve", Cli.fixture(name + "-9x9.sdk"), words(options)).status()))
        .containsExactly(unique, multiple, unsat);
  }

  private static Cli.Exit solve(String options, Object... more) {
    return Cli.call("solve", MIXED, words(options), Cli.words(more));
  }

  private static List<String> words(String line) {
    return List.of(line.split(" "));
  }
}
