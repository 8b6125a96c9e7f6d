package org.puzzlemill.solver;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.puzzlemill.solver.cnf.Cnf;
import org.puzzlemill.solver.core.BadInputException;
import org.puzzlemill.solver.core.Puzzle;
import org.puzzlemill.solver.core.Settings;
import org.puzzlemill.solver.core.Solution;
import org.puzzlemill.solver.core.Verdict;
import org.puzzlemill.solver.formula.Formula;
import org.puzzlemill.solver.sudoku.Sudoku;

class AuditorTest {
  private static final Sudoku UNIQUE = Sudoku.parse(".2.434.22.....23");
  private static final Sudoku RENAMED = Sudoku.parse(".1.434.11.....13");

  private static Solution grid(String digits) {
    byte[] values = new byte[digits.length()];
    for (int i = 0; i < values.length; i++) {
      values[i] = (byte) (digits.charAt(i) - '0');
    }
    return new Solution(values);
  }

  @Test
  void everyAnalysisCanBeHad() {
    List<Auditor.Item> items =
        List.of(
            new Auditor.Item(UNIQUE, grid("1234341223414132"), grid("1234341223414123")),
            new Auditor.Item(RENAMED),
            new Auditor.Item(
                Sudoku.parse(
                    "53..7....6..195....98....6.8...6...34..8.3..17...2...6.6....28....419..5....8..79")),
            new Auditor.Item(Sudoku.parse("1" + ".".repeat(15))));

    List<Auditor.Finding> findings =
        new Auditor(
                Settings.DEFAULT.with(Settings.COUNT, "100"),
                "canonical",
                "duplicates",
                "rate",
                "explain",
                "minimal")
            .audit(items, List.of(Formula.parse("a"), RENAMED));

    assertThat(findings.get(0).columns())
        .containsAllEntriesOf(
            Map.of(
                "grade",
                "right",
                "stored_solution",
                "wrong",
                "found_in",
                "others:2",
                "minimal",
                false));
    assertThat(findings.get(0).columns().get("explanation")).asString().contains("r4c3");
    assertThat(findings.get(1).columns())
        .containsAllEntriesOf(
            Map.of(
                "duplicate_of",
                1L,
                "grade",
                "missing",
                "canonical",
                findings.get(0).columns().get("canonical")));
    assertThat(findings.get(2).columns())
        .containsEntry("technique", "hidden-singles")
        .doesNotContainKey("found_in");
    assertThat(findings.get(3).result().verdict()).isEqualTo(Verdict.MULTIPLE);
    assertThat(findings.get(3).columns())
        .containsEntry("solution_count", 72L)
        .containsKey("mended");
  }

  @Test
  void storedSolutionsAndAnswersMayBeTexts() {
    Auditor.Item akari = new Auditor.Item(Puzzle.parse("puzz.link/p?akari/3/2/g2j"));
    List<Auditor.Item> items =
        List.of(
            new Auditor.Item(UNIQUE)
                .withStoredSolution("1234341223414123")
                .withAnswer("I think it is:\n1 2 3 4\n3 4 1 2\n2 3 4 1\n4 1 2 3"),
            new Auditor.Item(UNIQUE).withStoredSolution("lost").withAnswer("no idea"),
            akari.withStoredSolution("o 2 o\n- - -").withAnswer("o 2 -\n- - o"),
            new Auditor.Item(new Cnf(2, 1, 0, -2, 0))
                .withStoredSolution("1 -2")
                .withAnswer("1 2")
                .withAnswer("1 -2"));

    assertThat(new Auditor(Settings.DEFAULT).audit(items))
        .extracting(
            finding ->
                finding.columns().get("stored_solution") + " " + finding.columns().get("grade"))
        .containsExactly("valid right", "unreadable missing", "wrong wrong", "valid right");
  }

  @Test
  void anUnknownAnalysisIsRefused() {
    assertThatThrownBy(() -> new Auditor(Settings.DEFAULT, "rating"))
        .isInstanceOf(BadInputException.class)
        .hasMessageContaining("rating");
  }
}
