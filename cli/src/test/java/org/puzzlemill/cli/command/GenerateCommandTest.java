package org.puzzlemill.cli.command;

import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.function.IntUnaryOperator;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import org.puzzlemill.cli.Cli;

class GenerateCommandTest {
  private static Cli.Exit generate(String options) {
    return Cli.call("generate", List.of(options.split(" ", -1)));
  }

  @ParameterizedTest
  @CsvSource({
    "rotational, hidden-singles",
    "mirror, intersections",
    "diagonal, pairs",
    "rotational, wings",
    "mirror, chains"
  })
  void puzzlesAreAsAsked(String symmetry, String technique) {
    String corpus =
        generate(
                "--count 4 --clues 26-30 --with-solutions --symmetry "
                    + symmetry
                    + " --technique "
                    + technique)
            .out();
    Cli.Exit exit =
        Cli.pipe(
            corpus,
            "solve",
            "--rate",
            "--duplicates",
            "--expect",
            "technique=" + technique,
            "--expect",
            "clues>=26",
            "--expect",
            "clues<=30",
            "--expect",
            "stored_solution=valid",
            "--expect",
            "duplicate_of=");
    assertThat(exit.status()).as(exit.err()).isZero();
    IntUnaryOperator image =
        switch (symmetry) {
          case "rotational" -> cell -> 80 - cell;
          case "mirror" -> cell -> cell + 8 - 2 * (cell % 9);
          default -> cell -> cell % 9 * 9 + cell / 9;
        };
    assertThat(exit.column("puzzle"))
        .hasSize(4)
        .allMatch(
            puzzle ->
                IntStream.range(0, 81)
                    .allMatch(
                        cell ->
                            (puzzle.charAt(cell) == '.')
                                == (puzzle.charAt(image.applyAsInt(cell)) == '.')));
  }

  @ParameterizedTest
  @CsvSource({
    "kenken --size 5, 1.2, 1.6, csv",
    "slitherlink --size 6x4, 2, 2.4, jsonl",
    "sudoku --size 9x9, 3, 4.5, parquet",
    "nonogram --size 8x6, 1, 2, csv"
  })
  void aTableHasIdsSolutionsAndTheDifficultiesThatRatingGives(
      String kind, double least, double most, String ending, @TempDir Path folder) {
    Path file = folder.resolve("made." + ending);
    assertThat(
            generate(
                    "--count 5 --kind %s --difficulty %s-%s --output %s"
                        .formatted(kind, least, most, file))
                .status())
        .isZero();

    List<Map<String, String>> rows = Cli.call("solve", file, "--rate", "--keep-columns").rows();

    assertThat(rows).hasSize(5).extracting(row -> row.get("id")).doesNotHaveDuplicates();
    assertThat(rows)
        .allSatisfy(
            row -> {
              assertThat(row)
                  .containsEntry("verdict", "unique")
                  .containsEntry("stored_solution", "valid");
              assertThat(Double.valueOf(row.get("difficulty")))
                  .isBetween(least, most)
                  .isEqualTo(Double.valueOf(row.get("input_difficulty")));
            });
  }

  @ParameterizedTest
  @CsvSource({
    "sudoku, 28, 4",
    "sudoku --size 6, 12, 3",
    "shikaku --size 7, 10, 2",
    "masyu --size 7, 12, 1"
  })
  void stepsGiveEquallyManyOfEachCountOfClues(String kind, int first, int step) {
    String corpus =
        generate(
                "--count 2 --kind %s --clues %s:%s:%s"
                    .formatted(kind, first, first + 2 * step, step))
            .out();

    assertThat(Cli.pipe(corpus, "solve", "--columns", "clues").column("clues"))
        .containsExactlyElementsOf(
            IntStream.range(0, 6).mapToObj(at -> "" + (first + at / 2 * step)).toList());
  }

  @Tag("long")
  @ParameterizedTest
  @ValueSource(
      strings = {
        "kakuro --size 6",
        "sudoku --size 6",
        "variant --size 6 --rules arrow",
        "numberlink --size 5",
        "starbattle --size 6"
      })
  void linesWithSolutionsAreInputAgainAndTheSameOnAnyThreads(String kind) {
    String corpus = generate("--count 6 --with-solutions --threads 3 --kind " + kind).out();

    assertThat(corpus)
        .isEqualTo(generate("--count 6 --with-solutions --threads 1 --kind " + kind).out());
    assertThat(Cli.pipe(corpus, "solve", "--columns", "verdict,stored_solution").rows())
        .hasSize(6)
        .containsOnly(Map.of("verdict", "unique", "stored_solution", "valid"));
  }

  @Test
  void theThreadsDoNotChangeACorpusAndTheSeedDoes() {
    assertThat(generate("--count 40 --clues 24 --threads 3").out())
        .isEqualTo(generate("--count 40 --clues 24 --threads 1").out())
        .isNotEqualTo(generate("--count 40 --clues 24 --seed 2").out());
  }

  @ParameterizedTest
  @CsvSource({"6, 16", "12, 65", "25, 281", "36, 583"})
  void aBoardOfAnySizeKeepsItsShareOfASolution(int size, String clues) {
    Cli.Exit exit =
        Cli.pipe(
            generate("--count 2 --fixed 45% --with-solutions --size " + size).out(),
            "solve",
            "--sat",
            "none",
            "--columns",
            "clues,stored_solution");
    assertThat(exit.rows())
        .hasSize(2)
        .containsOnly(Map.of("clues", clues, "stored_solution", "valid"));
  }

  @Test
  void formulasAreMadeForEachRatio() {
    assertThat(
            Cli.pipe(
                    generate("--kind cnf --variables 20 --ratio 4:4.3:0.1 --count 2").out(),
                    "solve",
                    "--columns",
                    "clues")
                .column("clues"))
        .containsExactly("80", "80", "82", "82", "84", "84", "86", "86");
  }

  @ParameterizedTest
  @CsvSource({
    "--size 4 --fixed 100% --count 3, only 2 of 3",
    "--clues 10-16, from 17 to 81",
    "--technique nested-chains, too rare",
    "--size 25, needs --fixed",
    "--size 7, has no boxes",
    "--kind kenken --size 5x6, must be a square",
    "--kind samurai --size 9, a Samurai is 21x21",
    "--kind akari --size 51, limit of 50x50",
    "--kind formula, it has no board",
    "--kind variant, needs --rules",
    "--rules thermo, expected some of diagonal",
    "--kind akari --rules antiknight, cannot be met",
    "--kind killer --symmetry mirror, --symmetry is for",
    "--kind masyu --difficulty 5-6, only a 9x9 Sudoku",
    "--difficulty 3-2, a rising range",
    "--kind nonogram --size 2 --count 50, no new one in",
    "--kind hitori --size 4 --clues 3 --time-limit 1s, only 0 of",
    "--size 4 --rules antiking, only 0 of",
    "--size 7 --fixed 0.5, has no boxes",
    "--fixed 45, expected a share",
    "--kind cnf --variables 9 --ratio 3:4:0, rising range",
    "--kind cnf --clues 20, cannot be met",
    "--clues 30 --mix unsat, --mix is for"
  })
  void aRequestThatCannotBeMetEndsWithItsCause(String options, String cause) {
    Cli.Exit exit = generate(options);
    assertThat(exit.status()).isEqualTo(2);
    assertThat(exit.err()).contains(cause);
  }

  @Test
  void differentOrdersDrawDifferentGridsAtOneSeed() {
    List<String> orders =
        List.of(
            "--technique singles",
            "--technique hidden-singles",
            "--technique chains",
            "--symmetry mirror",
            "--clues 30-35",
            "--mix unique",
            "--mix unique=9,unsat=1",
            "--threads 1");
    String all =
        orders.stream()
            .map(order -> Cli.call("generate", "--count", 10, List.of(order.split(" "))).out())
            .collect(joining());

    assertThat(Cli.pipe(all, "solve", "--only", "unique").column("solution"))
        .hasSizeGreaterThan(70)
        .doesNotHaveDuplicates();
  }
}
