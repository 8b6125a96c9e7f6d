package org.puzzlemill.cli.io;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import org.puzzlemill.cli.Cli;

class MarginalsTest {
  @TempDir Path folder;

  private List<Map<String, String>> marginals(Object... words) throws IOException {
    Path file = folder.resolve("beliefs.csv");
    Cli.call("solve", Cli.words(words), "--marginals", file);
    return Cli.rows(Files.readString(file));
  }

  private static double belief(Map<String, String> row) {
    return Double.parseDouble(row.get("belief"));
  }

  /** The clauses form a tree, and have five solutions. */
  @Test
  void sumProductOnATreeGivesTheSharesOfTheSolutionsInFull() throws IOException {
    Path cnf = Files.writeString(folder.resolve("tree.cnf"), "p cnf 3 2\n1 2 0\n2 3 0\n");

    List<Map<String, String>> rows = marginals(cnf, "--bp", "sum-product", "--damping", "0");

    assertThat(rows)
        .extracting(row -> row.get("variable") + "=" + row.get("value"))
        .containsExactly("1=0", "1=1", "2=0", "2=1", "3=0", "3=1");
    assertThat(rows.stream().mapToDouble(MarginalsTest::belief).toArray())
        .containsExactly(new double[] {0.4, 0.6, 0.2, 0.8, 0.4, 0.6}, within(1e-14));
  }

  @ParameterizedTest
  @ValueSource(strings = {"boolean", "max-product", "sum-product", "fractional", "survey"})
  void everyVariableOfEveryKindHasBeliefsThatSumToOne(String method) throws IOException {
    List<Path> inputs =
        Stream.of(
                "standard-9x9.sdk",
                "formats/16x16-letters.txt",
                "formats/slitherlink-links.txt",
                "formats/numberlink-links.txt",
                "formats/satlib.cnf",
                "liars.formula")
            .map(Cli::fixture)
            .toList();

    Map<String, Double> sums =
        marginals(inputs, "--bp", method, "--max-iterations", 20).stream()
            .collect(
                Collectors.groupingBy(
                    row -> row.get("index") + " " + row.get("variable"),
                    Collectors.summingDouble(MarginalsTest::belief)));

    assertThat(sums)
        .containsKeys("1 r9c9", "2 r16c16")
        .allSatisfy((variable, sum) -> assertThat(sum).isCloseTo(1, within(1e-12)));
    assertThat(sums.keySet().stream().map(key -> key.substring(0, key.indexOf(' '))).distinct())
        .containsExactlyInAnyOrderElementsOf(Cli.call("solve", inputs).column("index"));
  }

  @Test
  void booleanBpBelievesInTheSolutionThatItProvesAndInNothingOfWhatItRefutes() throws IOException {
    Path refuted =
        Files.writeString(folder.resolve("clash.txt"), "11" + ".".repeat(79) + "\nnonsense\n");
    Path standard = Cli.fixture("standard-9x9.sdk");

    List<Map<String, String>> rows = marginals(standard, refuted);

    assertThat(rows).hasSize(729);
    assertThat(
            rows.stream()
                .filter(row -> belief(row) == 1)
                .map(row -> row.get("value"))
                .collect(Collectors.joining()))
        .isEqualTo(Cli.call("solve", standard).column("solution").get(0));
  }

  @Test
  void theFileIsNeitherAnInputNorAnotherOutputAndNeedsBp() throws IOException {
    Path input = Files.copy(Cli.fixture("standard-9x9.sdk"), folder.resolve("puzzle.sdk"));
    Path file = folder.resolve("out.csv");

    assertThat(Cli.call("solve", input, "--marginals", input).status()).isEqualTo(2);
    assertThat(Cli.call("solve", input, "--marginals", file, "--output", file).err())
        .contains("name the same file");
    assertThat(Cli.call("solve", input, "--marginals", file, "--bp", "none").err())
        .contains("needs BP");
    assertThat(folder.toFile().list()).containsExactly("puzzle.sdk");
    assertThat(input).hasSameBinaryContentAs(Cli.fixture("standard-9x9.sdk"));
  }
}
