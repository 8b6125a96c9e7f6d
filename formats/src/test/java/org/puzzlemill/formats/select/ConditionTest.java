package org.puzzlemill.formats.select;

import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.List;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import org.puzzlemill.formats.Jobs;
import org.puzzlemill.formats.write.OutputFormat;
import org.puzzlemill.solver.audits.plan.Columns;
import org.puzzlemill.solver.audits.plan.Plan;
import org.puzzlemill.solver.core.BadInputException;
import org.puzzlemill.solver.core.Options;

class ConditionTest {
  private static final String CORPUS =
      """
      500600902000105308000000500800001020000003000010920800060500004280000000305000070 first
      534678900670095348098340567859760403406853790703904856960537084087409635345086079 second
      11..............
      not a puzzle
      """;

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
  void onlyTheRowsInWhichAllConditionsHoldAreWritten(String options, String indices) {
    String csv = Jobs.write(OutputFormat.CSV, options + " --columns index", CORPUS);

    assertThat(csv.lines().skip(1).collect(joining(" "))).isEqualTo(indices);
  }

  @ParameterizedTest
  @ValueSource(strings = {"label=\"a,b\"", "label=x,\"say \"\"a,b\"\"\",", "label=\"a\",\"b\""})
  void aValueWithACommaStandsInQuotesAndIsSpelledSoAgain(String text) {
    Condition condition = Condition.parse(text, Columns.before(new Plan(Options.NONE), false));

    assertThat(condition.values())
        .isIn(List.of("a,b"), List.of("x", "say \"a,b\"", ""), List.of("\"a\"", "\"b\""));
    assertThat(condition).hasToString(text);
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          --only clue<5                                | there is no column 'clue'
          --only kind=soduku                           | kind is one of sudoku
          --only clues=many                            | clues is a number
          --only clues<                                | expected one number after <
          --only label>5                               | label is no number
          --only minimal=true                          | needs a run with --minimal
          """)
  void aConditionThatCannotBeMeantIsRefusedBeforeAnythingIsRead(String line, String words) {
    Options options = Jobs.options(line);
    Columns columns = Columns.before(new Plan(options), false);

    assertThatThrownBy(() -> Condition.given(options, Jobs.ONLY, columns))
        .isInstanceOf(BadInputException.class)
        .message()
        .contains(words)
        .hasLineCount(1);
  }
}
