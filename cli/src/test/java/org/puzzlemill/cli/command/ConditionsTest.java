package org.puzzlemill.cli.command;

import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.puzzlemill.cli.Cli;

class ConditionsTest {
  private static final String CORPUS =
      """
      500600902000105308000000500800001020000003000010920800060500004280000000305000070 first
      534678900670095348098340567859760403406853790703904856960537084087409635345086079 second
      11..............
      not a puzzle
      """;

  private static Cli.Exit solve(String options) {
    return Cli.pipe(CORPUS, "solve", List.of(options.split(" ")));
  }

  @Test
  void theRowsAndColumnsThatAreAskedForAreWritten() {
    assertThat(solve("--only clues>2 --only unique,unsat --columns verdict,index").out())
        .isEqualTo("verdict,index\nunique,1\n");
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          --expect unique,multiple                     | 0
          --expect verdict!=unsat                      | 0
          --expect verdict=solved                      | 0
          --expect clues>24 --expect clues<65          | 0
          --expect clues>25 --expect clues<65          | 1
          --expect clues>24 --expect unique            | 1
          --expect decided_by=bp --only unique         | 1
          --expect verdict!=unsat --sat none           | 1
          """)
  void expectSetsTheExitStatus(String options, int status) {
    String readable = CORPUS.lines().limit(2).collect(joining("\n"));

    assertThat(Cli.pipe(readable, "solve", List.of(options.split(" "))).status()).isEqualTo(status);
  }

  @Test
  void theRowsThatBreakAConditionAreListed() {
    assertThat(solve("--expect clues<30 --expect verdict!=unsat").err())
        .contains(
            "expecting clues<30 and verdict!=unsat:", "stdin:2 (second)", "stdin:3", "stdin:4")
        .doesNotContain("stdin:1");
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          --only uniqe                                 | expected one of unique, multiple
          --expect solution_count=1                    | needs a run with --count
          --columns index --output-format grid         | --columns is for csv and jsonl
          """)
  void aConditionThatCannotBeMeantGetsOneClearLine(String options, String words) {
    Cli.Exit exit = solve(options);

    assertThat(exit.status()).isEqualTo(2);
    assertThat(exit.err()).contains(words).hasLineCount(1);
    assertThat(exit.out()).isEmpty();
  }
}
