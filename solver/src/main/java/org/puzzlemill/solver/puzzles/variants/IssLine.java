package org.puzzlemill.solver.puzzles.variants;

import static java.util.stream.Collectors.joining;

import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;
import org.puzzlemill.solver.puzzles.board.Board;
import org.puzzlemill.solver.puzzles.board.Clue;
import org.puzzlemill.solver.puzzles.digits.DigitGenre;
import org.puzzlemill.solver.puzzles.variants.base.SudokuGrid;

/** A variant Sudoku as one line of ISS's text, which that solver opens. */
final class IssLine {
  private IssLine() {}

  static String of(Board board) {
    SudokuGrid grid = Variant.gridOf(board);
    StringBuilder line = new StringBuilder(".Shape~" + grid.size() + "x" + grid.size());
    if (!Arrays.equals(grid.regions(), SudokuGrid.usual(grid.size()).regions())
        || SudokuGrid.boxRows(grid.size()) == 1) {
      line.append(".NoBoxes").append(jigsaw(grid));
    }
    List<Clue<Integer>> givens = board.clues(DigitGenre.GIVENS);
    line.append(givens.isEmpty() ? "" : ".");
    givens.forEach(given -> line.append(grid.ids(given.place())).append('_').append(given.value()));
    Variant.CONSTRAINTS.values(board).forEach(each -> line.append(each.type().text(each, grid)));
    return line.toString();
  }

  /**
   * The cells of no region share a label. ISS passes over it, as they are too many for a region.
   */
  private static String jigsaw(SudokuGrid grid) {
    return IntStream.of(grid.regions()).allMatch(region -> region < 0)
        ? ""
        : IntStream.of(grid.regions())
            .mapToObj(region -> region < 0 ? "z" : Integer.toString(region, 36))
            .collect(joining("", ".Jigsaw~", ""));
  }
}
