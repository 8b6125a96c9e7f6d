package org.puzzlemill.formats.intake;

import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import io.vertx.core.json.JsonObject;
import java.util.Collections;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.puzzlemill.formats.Solved;
import org.puzzlemill.solver.core.BadInputException;

class GradingTest {
  private static final String PUZZLE =
      "53..7....6..195....98....6.8...6...34..8.3..17...2...6.6....28....419..5....8..79";
  private static final String KEY =
      "534678912672195348198342567859761423426853791713924856961537284287419635345286179";
  private static final String BAD = KEY.replace("534678", "536478");

  private static String rows(String grid, String gap, String end) {
    return IntStream.range(0, 9)
        .mapToObj(row -> String.join(gap, grid.substring(9 * row, 9 * row + 9).split("", 9)))
        .collect(joining(end));
  }

  private static String record(String puzzle, Object answer) {
    return JsonObject.of("puzzle", puzzle, "prediction", answer).encode() + "\n";
  }

  private static List<String> grades(String puzzle, Object... answers) {
    return Solved.of(
            Stream.of(answers).map(answer -> record(puzzle, answer)).collect(joining()),
            "--answer-column",
            "prediction")
        .column("grade");
  }

  @Test
  void aGridIsFoundInTagsFencesAndProse() {
    String rows = rows(KEY, " ", "\n");
    assertThat(
            grades(
                PUZZLE,
                KEY,
                KEY.chars().map(c -> c - '0').boxed().toList(),
                "<think>maybe " + BAD + "</think><answer>" + KEY + "</answer>",
                "I use <answer></answer> tags.\n<answer>\n" + rows + "\n</answer>",
                "The puzzle:\n```\n"
                    + rows(PUZZLE, " ", "\n")
                    + "\n```\nSolved:\n```text\n"
                    + rows
                    + "\n```\nEnjoy!",
                "First " + BAD + " but no, it is " + KEY + ".",
                "Final answer: **" + KEY + "**",
                "So $\\boxed{" + KEY + "}$",
                "\\[\\boxed{\\begin{array}{ccc|ccc|ccc}"
                    + rows(KEY, " & ", " \\\\ ")
                    + "\\end{array}}\\]",
                "```json\n{\n\"solution\": [\n[\n"
                    + rows(KEY, ",\n", "\n],\n[\n")
                    + "\n]\n]\n}\n```",
                "Solution:\n" + rows + "\nfor the puzzle\n" + PUZZLE))
        .containsExactlyElementsOf(Collections.nCopies(11, "right"));
  }

  @Test
  void wrongMalformedAndMissingAreToldApart() {
    assertThat(
            grades(
                PUZZLE,
                BAD,
                PUZZLE,
                KEY.substring(1) + "0",
                "First " + KEY + " but no, it is " + BAD))
        .hasSize(4)
        .containsOnly("wrong");
    assertThat(
            grades(
                PUZZLE,
                KEY.substring(1),
                KEY + "1",
                "12345",
                "Here:\n" + rows(KEY, " ", "\n").substring(18),
                "First " + KEY + " but no, it is " + KEY.substring(30)))
        .hasSize(5)
        .containsOnly("malformed");
    assertThat(
            grades(
                PUZZLE,
                "",
                null,
                "I cannot solve this 9x9.",
                "<think>" + KEY,
                "<answer></answer>",
                "Perhaps " + KEY + " <answer>I give up</answer>",
                "The puzzle " + PUZZLE + " is too hard."))
        .hasSize(7)
        .containsOnly("missing");
  }

  @Test
  void anyValidSolutionOfAnyKindIsRight() {
    assertThat(
            grades(
                ".".repeat(16),
                "1234341221434321",
                "Try this:\n4 3 2 1\n2 1 4 3\n3 4 1 2\n1 2 3 4",
                "1234123412341234"))
        .containsExactly("right", "right", "wrong");
    assertThat(
            grades(
                "https://puzz.link/p?akari/2/2/j",
                "<answer>1001</answer>",
                "Lamps:\n```\n0 1\n1 0\n```",
                "1100",
                "No idea"))
        .containsExactly("right", "right", "wrong", "missing");
  }

  @Test
  void allFourCountInTheAccuracyAndUngradedAnswersAreNamed() {
    String table =
        Stream.of(KEY, BAD, "123", "")
            .map(answer -> PUZZLE + "," + KEY + "," + answer + "\n")
            .collect(joining("", "question,answer,prediction\n", ""));
    Solved graded = Solved.of(table, "--answer-column", "prediction");
    assertThat(graded.column("cells_right")).containsExactly("81", "79", "", "");
    assertThat(graded.summary())
        .contains("Grade: right 1, wrong 1, malformed 1, missing 1\nAccuracy: 25.0%\n")
        .doesNotContain("not graded");
    assertThat(Solved.of(table).summary()).contains("the answers in 'prediction' were not graded");
    assertThatThrownBy(() -> Solved.of(table, "--answer-column", "guess"))
        .hasMessageContaining("--answer-column 'guess' is not one of the fields");
    assertThatThrownBy(() -> Solved.of(PUZZLE, "--answer-column", "guess"))
        .isInstanceOf(BadInputException.class);
  }
}
