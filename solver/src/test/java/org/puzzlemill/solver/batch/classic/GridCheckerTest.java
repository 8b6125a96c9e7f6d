package org.puzzlemill.solver.batch.classic;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.BitSet;
import java.util.List;
import java.util.SplittableRandom;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import org.puzzlemill.solver.Solver;
import org.puzzlemill.solver.batch.block.Boards;
import org.puzzlemill.solver.core.Result;
import org.puzzlemill.solver.core.Settings;
import org.puzzlemill.solver.core.Solution;
import org.puzzlemill.solver.puzzles.sudoku.Samples;
import org.puzzlemill.solver.sudoku.Boxes;
import org.puzzlemill.solver.sudoku.Grids;
import org.puzzlemill.solver.sudoku.Sudoku;
import org.puzzlemill.solver.sudoku.Symmetry;

class GridCheckerTest {
  private static final SplittableRandom RANDOM = new SplittableRandom(4);

  /** Right, or spoilt in one of the ways that only one of the rules notices, or in any. */
  private static Solution spoil(Solution solution) {
    byte[] cells = new byte[81];
    IntStream.range(0, 81).forEach(cell -> cells[cell] = (byte) solution.get(cell));
    int one = RANDOM.nextInt(81);
    int other = RANDOM.nextInt(81);
    switch (RANDOM.nextInt(7)) {
      case 0 -> cells[one] = (byte) RANDOM.nextInt(16);
      case 1 -> swap(cells, one, one / 3 * 3 + other % 3);
      case 2 -> swap(cells, one, one / 27 * 27 + other % 3 * 9 + one % 9);
      case 3 ->
          IntStream.range(0, 9).forEach(at -> swap(cells, one / 9 * 9 + at, other / 9 * 9 + at));
      default -> {}
    }
    return new Solution(cells);
  }

  private static void swap(byte[] cells, int one, int other) {
    byte held = cells[one];
    cells[one] = cells[other];
    cells[other] = held;
  }

  /** With no given, with a few, or with pencilmarks that may rule out one of the digits. */
  private static Sudoku puzzleFor(Solution solution) {
    int form = RANDOM.nextInt(3);
    byte[] givens = new byte[81];
    for (int clue = 0; clue < 3 * form; clue++) {
      int cell = RANDOM.nextInt(81);
      givens[cell] = (byte) (RANDOM.nextInt(20) == 0 ? RANDOM.nextInt(1, 10) : solution.get(cell));
    }
    long[] candidates = Sudoku.of(Boxes.CLASSIC, givens).candidates();
    candidates[RANDOM.nextInt(81)] &= ~(1 << RANDOM.nextInt(9));
    return form < 2
        ? Sudoku.of(Boxes.CLASSIC, givens)
        : Sudoku.ofCandidates(Boxes.CLASSIC, candidates);
  }

  @ParameterizedTest(name = "{0} rows")
  @ValueSource(ints = {63, 65, 3000})
  void itAgreesWithThePlainChecker(int rows) {
    Boards puzzles = new Boards();
    Boards solutions = new Boards();
    BitSet wrong = new BitSet();
    for (int row = 0; row < rows; row++) {
      Solution right =
          new Solution(Grids.of(Symmetry.apply(Sudoku.parse(Samples.SOLUTION), RANDOM)));
      Sudoku puzzle = puzzleFor(right);
      Solution solution = spoil(right);
      Classics.put(puzzle, puzzles, row);
      if (row % 100 != 99) {
        Classics.put(solution, solutions, row);
        wrong.set(row, !puzzle.isSolvedBy(solution));
      }
    }

    assertThat(wrong.cardinality()).isBetween(rows / 4, 3 * rows / 4);
    assertThat(new GridChecker().findWrong(puzzles, solutions, rows)).isEqualTo(wrong);
  }

  @Test
  void anyTwoLikeGivensClashExactlyIfTheyShareAUnit() {
    GridChecker checker = new GridChecker();
    for (int pair = 0; pair < 81 * 81; pair++) {
      byte[] givens = new byte[81];
      givens[pair / 81] = (byte) (1 + pair % 9);
      givens[pair % 81] = (byte) (1 + pair % 9);
      Sudoku puzzle = Sudoku.of(Boxes.CLASSIC, givens);
      Boards column = new Boards();
      Classics.put(puzzle, column, 0);

      assertThat(checker.hasClash(column.grids(), 0)).isEqualTo(puzzle.clash().isPresent());
    }
  }

  @Test
  void everyClashIsNamedWhereverBpStarts() {
    List<Sudoku> puzzles =
        Stream.generate(() -> Samples.random(Boxes.CLASSIC, RANDOM.nextDouble(0.3, 1), RANDOM))
            .limit(2000)
            .toList();

    assertThat(new Solver(Settings.DEFAULT.with(Settings.SAT, "none")).solve(puzzles))
        .extracting(Result::message)
        .isEqualTo(
            puzzles.stream()
                .map(puzzle -> puzzle.clash().map(Sudoku.Clash::description).orElse(""))
                .toList());
  }
}
