package org.puzzlemill.solver.sudoku;

import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;

import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import org.puzzlemill.solver.core.BpReport;
import org.puzzlemill.solver.core.Solution;
import org.puzzlemill.solver.core.Verdict;
import org.puzzlemill.solver.engine.evidence.Attempt;
import org.puzzlemill.solver.puzzles.sudoku.Samples;

class SudokuCheckerTest {
  private static byte[] digits(String line) {
    return Grids.of(Sudoku.parse(line));
  }

  @ParameterizedTest
  @ValueSource(strings = {Samples.SOLUTION, "1234341221434321"})
  void anyOtherByteInAnyCellIsRejected(String grid) {
    Sudoku empty = Sudoku.parse(".".repeat(grid.length()));

    assertThat(empty.isSolvedBy(new Solution(digits(grid)))).isTrue();
    for (int cell = 0; cell < grid.length(); cell++) {
      for (int step = 1; step < 256; step++) {
        byte[] changed = digits(grid);
        changed[cell] = (byte) (changed[cell] + step);
        assertThat(empty.isSolvedBy(new Solution(changed))).isFalse();
      }
    }
  }

  @Test
  void rowsColumnsAndBoxesAreEachChecked() {
    Sudoku empty = Sudoku.parse(".".repeat(81));
    for (int[] swap : new int[][] {{0, 1}, {0, 9}, {79, 80}, {71, 80}, {40, 41}}) {
      byte[] grid = digits(Samples.SOLUTION);
      byte held = grid[swap[0]];
      grid[swap[0]] = grid[swap[1]];
      grid[swap[1]] = held;
      assertThat(empty.isSolvedBy(new Solution(grid))).isFalse();
    }
    String latinSquare =
        IntStream.range(0, 81)
            .mapToObj(cell -> "" + ((cell / 9 + cell) % 9 + 1))
            .collect(joining());
    assertThat(empty.isSolvedBy(new Solution(digits(latinSquare)))).isFalse();
  }

  @Test
  void everyGivenMustBeKept() {
    for (int cell = 0; cell < 81; cell++) {
      for (int given = 1; given <= 9; given++) {
        Sudoku puzzle = Sudoku.parse(".".repeat(cell) + given + ".".repeat(80 - cell));
        assertThat(puzzle.isSolvedBy(new Solution(digits(Samples.SOLUTION))))
            .isEqualTo(Samples.SOLUTION.charAt(cell) == '0' + given);
      }
    }
  }

  @Test
  void aSolutionThatFailsTheCheckerNeverBecomesAVerdict() {
    Attempt<Sudoku> attempt = new Attempt<>(Samples.UNSAT, 2, 1);
    attempt.reportBoolean(BpReport.Status.SOLVED, 1, new Solution(digits(Samples.SOLUTION)));

    assertThat(attempt.result().verdict()).isEqualTo(Verdict.UNKNOWN);
    assertThat(attempt.result().solutions()).isEmpty();
  }
}
