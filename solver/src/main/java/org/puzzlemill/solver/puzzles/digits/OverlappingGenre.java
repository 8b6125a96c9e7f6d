package org.puzzlemill.solver.puzzles.digits;

import java.util.BitSet;
import java.util.List;
import java.util.stream.IntStream;
import org.puzzlemill.solver.engine.digits.DigitRules;
import org.puzzlemill.solver.engine.lattice.Lattice;
import org.puzzlemill.solver.puzzles.board.Board;
import org.puzzlemill.solver.puzzles.board.Check;
import org.puzzlemill.solver.puzzles.board.Declaration;
import org.puzzlemill.solver.puzzles.pens.DigitPen;
import org.puzzlemill.solver.puzzles.picture.Form;
import org.puzzlemill.solver.puzzles.picture.Picture;
import org.puzzlemill.solver.puzzles.views.FilledDigits;
import org.puzzlemill.solver.sudoku.Boxes;

/** Several 9×9 Sudokus that share some boxes. */
abstract class OverlappingGenre extends SudokuLikeGenre {
  OverlappingGenre(Declaration declaration) {
    super(declaration.symmetric().renaming(GIVENS));
  }

  abstract GattaiLayout layout(Board board);

  @Override
  protected DigitPen pen(Board board) {
    return new DigitPen(board.lattice(), 9, layout(board).covered()::get);
  }

  @Override
  protected void digitRules(Board board, DigitRules rules) {
    for (int[] grid : layout(board).grids()) {
      for (int[] unit : Boxes.CLASSIC.units()) {
        rules.different(IntStream.of(unit).map(cell -> grid[cell]).toArray());
      }
    }
  }

  @Override
  protected void checkDigits(Board board, FilledDigits digits, Check check) {
    Lattice cells = board.lattice();
    for (int corner : layout(board).corners()) {
      for (int i = 0; i < 9; i++) {
        check.every(
            "no digit repeats in a box",
            List.of(cells.window(corner + cells.point(i % 3 * 3, i / 3 * 3), 3, 3)),
            digits::differ);
        check.every(
            "no digit repeats in a line of a grid",
            List.of(cells.window(corner + cells.width() * i, 9, 1), cells.window(corner + i, 1, 9)),
            digits::differ);
      }
    }
  }

  @Override
  protected void draw(Board board, Picture picture) {
    Lattice cells = board.lattice();
    BitSet covered = layout(board).covered();
    picture.addRegions(
        cell ->
            covered.get(cell)
                ? cells.point(cell % cells.width() / 3, cell / cells.width() / 3)
                : -1);
    IntStream.range(0, cells.points())
        .filter(cell -> !covered.get(cell))
        .forEach(cell -> picture.add(Form.VOID, "", cell));
  }
}
