package org.puzzlemill.formats.read;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.util.List;
import java.util.Objects;
import java.util.stream.Stream;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import org.puzzlemill.solver.audits.grade.Grading;
import org.puzzlemill.solver.audits.grade.PassAtK;
import org.puzzlemill.solver.audits.plan.Plan;
import org.puzzlemill.solver.batch.corpus.Fields;
import org.puzzlemill.solver.batch.corpus.Row;
import org.puzzlemill.solver.batch.corpus.Tally;
import org.puzzlemill.solver.batch.solving.BlockSolver;
import org.puzzlemill.solver.core.Options;

/** Answers are graded in every genre, as people and models write them. */
class AnswersTest {
  private static final String SMALL = "1..4.4....2.2..3";
  private static final String RIGHT = "1234341243212143";

  private static List<Row> graded(String puzzle, String answer) throws IOException {
    String record = "{'puzzle': '" + puzzle + "', 'reply': " + answer + "}";
    byte[] bytes = record.replace('\'', '"').replace("~", "\\n").getBytes(UTF_8);
    return MemoryCorpus.rows(
        Corpus.of("in", new ByteArrayInputStream(bytes)),
        Options.NONE.with(Grading.OPTION, "reply"));
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = ';',
      quoteCharacter = '`',
      value = {
        "1234341243212..3; 'I put (4, 2, 1) and (4, 3, 4).'; right;",
        "1234341243212..3; 'So r4c2 = 1, r4c3 = 4'; right;",
        "1234341243212..3; [[3, 1, 1], [3, 2, 4]]; right;",
        "1234341243212..3; 'So r4c2 = 4, r4c3 = 1'; wrong; column",
        "1234341243212..3; '1.23434E+15'; malformed; a spreadsheet",
        "1..4.4....2.2..3; 'Here it is:~1 2 3 4~3 4 1 2~4 3 2 1~2 1 4 0'; wrong; r4c4 differs from its given",
        "1..4.4....2.2..3; 'Here it is:~1 2 3 4~3 4 1 2~4 3 2 1'; malformed; 3 rows",
        "1..4.4....2.2..3; [[1,2,3,4],[3,4,1,2],[4,3,2,1],[2,1,4,3]]; right;",
        "1..4.4....2.2..3; ['1234','3412','4321','2143']; right;",
        "https://puzz.link/p?slither/2/1/33; 'The loop is (0,0) -> (0,2) -> (1,2) -> (1,0).'; right;",
        "https://puzz.link/p?slither/2/1/33; 'The loop is (0,0) -> (0,1) -> (1,1) -> (1,0).'; wrong; breaks the 3 at r1c1",
        "https://puzz.link/p?hashi/3/1/2g2; 'One pair: (1, 1, 1, 3, 2)'; right;",
        "https://puzz.link/p?shikaku/2/2/2h2; 'Rectangles: (1,1,1,2), (2,1,2,2)'; right;",
        "https://puzz.link/p?hitori/3/3/112231323; 'Shade r1c1 and r3c3.'; right;"
      })
  void anAnswerHasItsGradeAndItsReason(String puzzle, String answer, String grade, String reason)
      throws IOException {
    Row row = graded(puzzle, answer).get(0);

    assertThat(row.word(Grading.GRADE)).as(row.word(Fields.MESSAGE)).isEqualTo(grade);
    assertThat(row.word(Fields.MESSAGE)).contains(Objects.toString(reason, ""));
  }

  @ParameterizedTest
  @ValueSource(strings = {"'%s'", "{'text': '%s', 'score': 1}"})
  void aListOfCompletionsIsGradedOneByOne(String form) throws IOException {
    String list =
        Stream.of("I give up.", "It is " + RIGHT + ".", "It is 1234341243212134.", RIGHT)
            .map(form::formatted)
            .collect(joining(", ", "[", "]"));

    Row row = graded(SMALL, list).get(0);
    Tally tally =
        new BlockSolver(new Plan(Options.NONE.with(Grading.OPTION, "reply"))).tally(row.block());

    assertThat(row.word(Grading.ALL_GRADES)).isEqualTo("missing right wrong right");
    assertThat(row.word(Grading.GRADE)).isEqualTo("right");
    assertThat(Grading.accuracy(tally)).hasValue(0.5);
    assertThat(PassAtK.of(tally))
        .containsOnlyKeys("1", "2", "4")
        .containsEntry("1", 0.5)
        .containsEntry("4", 1.0);
    assertThat(PassAtK.of(tally).get("2")).isCloseTo(5 / 6.0, within(1e-9));
  }
}
