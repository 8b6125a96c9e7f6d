package org.puzzlemill.cli;

import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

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
  void columnsComeInTheOrderAskedFor() {
    assertThat(solve("--columns verdict,clues,index").out())
        .isEqualTo("verdict,clues,index\nunique,25,1\nmultiple,63,2\nunsat,2,3\ninvalid,,4\n");
    assertThat(solve("--columns clues,minimal --minimal --only unique --output-format jsonl").out())
        .isEqualTo("{\"clues\":25,\"minimal\":true}\n");
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          --only multiple,UNSAT                        | 2 3
          --only verdict=multiple,unsat                | 2 3
          --only verdict!=unique,invalid               | 2 3
          --only clues<25                              | 3
          --only clues<=25                             | 1 3
          --only clues>25                              | 2
          --only clues>=2.5e1                          | 1 2
          --only clues=2,63                            | 2 3
          --only clues!=25                             | 2 3 4
          --only clues=                                | 4
          --only solution!=                            | 1 2
          --only label=second,                         | 2 3 4
          --only puzzle=11..............               | 3
          --only decided-by=BP                         | 1 3
          --only clues>2 --only unique,unsat           | 1
          --only unique --only multiple                | ''
          --only solution_count>1 --count 9            | 2
          --only minimal=true --minimal                | 1
          """)
  void onlyWritesTheRowsInWhichAllConditionsHold(String options, String indices) {
    assertThat(String.join(" ", solve(options).column("index"))).isEqualTo(indices);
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
          --only clue<5                                | there is no column 'clue'
          --only kind=soduku                           | kind is one of sudoku
          --only clues=many                            | clues is a number
          --only clues<                                | expected one number after <
          --only label>5                               | label is no number
          --only minimal=true                          | needs a run with --minimal
          --expect solution_count=1                    | needs a run with --count
          --columns index,nothing                      | there is no column 'nothing'
          --columns index,index                        | named twice
          --columns index --output-format grid         | --columns is for csv and jsonl
          """)
  void aConditionThatCannotBeMeantGetsOneClearLine(String options, String words) {
    Cli.Exit exit = solve(options);

    assertThat(exit.status()).isEqualTo(2);
    assertThat(exit.err()).contains(words).hasLineCount(1);
    assertThat(exit.out()).isEmpty();
  }
}
