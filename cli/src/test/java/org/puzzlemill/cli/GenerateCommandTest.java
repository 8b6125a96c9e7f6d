package org.puzzlemill.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.Map;
import java.util.function.IntUnaryOperator;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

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
    "--size 16, needs --fixed",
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
}
