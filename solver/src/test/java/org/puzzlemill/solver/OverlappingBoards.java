package org.puzzlemill.solver;

import java.util.List;
import java.util.SplittableRandom;
import java.util.stream.IntStream;
import org.puzzlemill.solver.core.Puzzle;
import org.puzzlemill.solver.core.Settings;
import org.puzzlemill.solver.puzzles.board.Board;
import org.puzzlemill.solver.puzzles.digits.DigitGenre;

/**
 * Nearly full boards of overlapping Sudokus, and their solutions by brute force.
 *
 * @param blank the line of a board without givens
 * @param firsts the first cell of each grid
 */
record OverlappingBoards(String blank, int side, List<Integer> firsts) {
  static final OverlappingBoards SAMURAI =
      new OverlappingBoards("samurai:21x21", 21, List.of(0, 12, 132, 252, 264));
  static final OverlappingBoards TWODOKU =
      new OverlappingBoards(
          "gattai:15x15:grids=" + ".".repeat(64) + "x" + ".".repeat(95) + "x" + ".".repeat(64),
          15,
          List.of(0, 96));

  /** Most cells of two digits are blank, and a few of the others are exchanged. */
  Board any(SplittableRandom random) {
    Puzzle empty = Puzzle.parse(blank);
    char[] cells =
        empty.format(new Solver(Settings.DEFAULT).solve(empty).solutions().get(0)).toCharArray();
    char first = (char) ('1' + random.nextInt(4));
    char second = (char) ('5' + random.nextInt(5));
    double share = random.nextDouble(0.75, 0.97);
    for (int cell = 0; cell < cells.length; cell++) {
      if (cells[cell] == first || cells[cell] == second) {
        cells[cell] =
            random.nextDouble() < share
                ? '.'
                : random.nextInt(2 * side) > 0
                    ? cells[cell]
                    : (char) (first + second - cells[cell]);
      }
    }
    return (Board) Puzzle.parse(blank.replaceFirst("\\d+x\\d+", "$0:givens=" + new String(cells)));
  }

  int count(Board puzzle) {
    int[] cells =
        IntStream.range(0, side * side)
            .map(cell -> Math.max(0, DigitGenre.GIVENS.at(puzzle, cell)))
            .toArray();
    return IntStream.range(0, cells.length).allMatch(cell -> cells[cell] == 0 || fits(cells, cell))
        ? countFrom(cells, 0, KindsTest.COUNT_LIMIT)
        : 0;
  }

  private int countFrom(int[] cells, int cell, int limit) {
    if (cell == cells.length) {
      return 1;
    }
    if (cells[cell] != 0 || gridsOf(cell).isEmpty()) {
      return countFrom(cells, cell + 1, limit);
    }
    int count = 0;
    for (cells[cell] = 1; cells[cell] <= 9 && count < limit; cells[cell]++) {
      count += fits(cells, cell) ? countFrom(cells, cell + 1, limit - count) : 0;
    }
    cells[cell] = 0;
    return count;
  }

  private List<Integer> gridsOf(int cell) {
    return firsts.stream()
        .filter(
            first ->
                Math.abs(cell / side - first / side - 4) <= 4
                    && Math.abs(cell % side - first % side - 4) <= 4)
        .toList();
  }

  private boolean fits(int[] cells, int cell) {
    for (int first : gridsOf(cell)) {
      for (int i = 0; i < 9; i++) {
        int inBox = (cell / side / 3 * 3 + i / 3) * side + cell % side / 3 * 3 + i % 3;
        for (int other :
            new int[] {
              cell / side * side + first % side + i, (first / side + i) * side + cell % side, inBox
            }) {
          if (other != cell && cells[other] == cells[cell]) {
            return false;
          }
        }
      }
    }
    return true;
  }
}
