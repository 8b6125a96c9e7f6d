package org.puzzlemill.formats.summary;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.tuple;
import static org.assertj.core.api.Assertions.within;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Map;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import org.puzzlemill.formats.Jobs;
import org.puzzlemill.formats.write.Findings;
import org.puzzlemill.formats.write.OutputFormat;
import org.puzzlemill.solver.core.Options;

class BreakdownTest {
  private static final String FORMULAS =
      """
      p cnf 1 2
      1 0
      -1 0
      p cnf 2 4
      1 2 0
      1 -2 0
      -1 2 0
      2 0
      p cnf 3 2
      1 0
      2 0
      """;

  @Test
  void formulasOfSeveralSizesShareAnAxisOfRatios() {
    Breakdown breakdown =
        Breakdown.of(Jobs.read(Options.NONE, FORMULAS), new Grouping("ratio", "variables"));

    assertThat(breakdown.groups())
        .extracting(
            Breakdown.Group::value,
            Breakdown.Group::per,
            group -> Measure.SATISFIABLE.in(group.measures()).value())
        .containsExactly(tuple("0.67", "3", 1.0), tuple("2.0", "1", 0.0), tuple("2.0", "2", 1.0));
  }

  @Test
  void anUnknownPuzzleIsNotTakenForUnsatisfiable() {
    Measures measures = new Measures();
    Stream.of("unknown", "unknown", "unsat", "solved")
        .forEach(verdict -> measures.add(verdict, false, -1));
    measures.add("unique", true, 1);
    measures.add("multiple", false, 3);

    assertThat(Measure.ANSWERED.in(measures.estimates()).share()).isEqualTo(Share.of(4, 6));
    assertThat(Measure.SATISFIABLE.in(measures.estimates()).share()).isEqualTo(Share.of(3, 4));
    assertThat(Measure.TIME.in(measures.estimates()))
        .isEqualTo(new Estimate(2, 4, 2, 2 - Share.Z, 2 + Share.Z));
  }

  /** The two are booked apart, so no figure here depends on the machine's speed. */
  @ParameterizedTest
  @ValueSource(strings = {"--bp boolean", "--bp max-product", "--bp none --sat sat4j"})
  void theRowsTimesAddUpToThoseByKindAndStage(String options) throws IOException {
    String sudokus =
        String.join("\n", Files.readAllLines(Path.of("../fixtures/sample.txt")).subList(0, 30));
    String others = ".2.434.22.....23\npuzz.link/p?slither/2/1/33\nnot a puzzle\n";
    Findings findings = Jobs.read(Jobs.options(options), sudokus, others, FORMULAS);
    Map<String, Map<String, Double>> byKind = findings.tally().kindSeconds();

    assertThat(byKind).containsOnlyKeys("cnf", "slitherlink", "sudoku");
    assertThat(Breakdown.of(findings, new Grouping("kind", "")).groups())
        .hasSize(4)
        .allSatisfy(
            group -> {
              Estimate time = Measure.TIME.in(group.measures());
              double seconds =
                  byKind.getOrDefault(group.value(), Map.of()).values().stream()
                      .mapToDouble(each -> each)
                      .sum();
              assertThat(time.puzzles()).isEqualTo(Measure.BP.in(group.measures()).puzzles());
              assertThat(time.total() / 1e3).isCloseTo(seconds, within(1e-6));
            });
  }

  @Test
  void aKeptFieldKeepsItsNameAgainstAColumnOnRequest() {
    String csv =
        Jobs.write(
            OutputFormat.CSV,
            "--keep-columns --columns ratio,variables",
            "puzzle,ratio\n.2.434.22.....23,golden\n");

    assertThat(csv).isEqualTo("ratio,variables\ngolden,\n");
  }

  @Test
  void recordsWhoseMessagesDifferInParticularsHaveOneCause() {
    Findings findings =
        Jobs.read(
            Options.NONE,
            ".2.434.22.....23\n"
                + ".".repeat(80)
                + "\n"
                + ".".repeat(79)
                + "1\nwhat\n"
                + ".".repeat(81));

    assertThat(Cause.allIn(findings.rows()))
        .extracting(Cause::records, cause -> cause.first().get("index"))
        .containsExactly(tuple(2L, 2L), tuple(1L, 4L));
  }
}
