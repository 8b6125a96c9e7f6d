package org.puzzlemill.solver.puzzles.digits;

import java.util.List;
import java.util.stream.IntStream;
import org.puzzlemill.solver.core.BadInputException;
import org.puzzlemill.solver.core.Options;
import org.puzzlemill.solver.engine.digits.DigitRules;
import org.puzzlemill.solver.engine.lattice.Lattice;
import org.puzzlemill.solver.puzzles.board.Board;
import org.puzzlemill.solver.puzzles.board.Check;
import org.puzzlemill.solver.puzzles.board.Declaration;
import org.puzzlemill.solver.puzzles.board.Design;
import org.puzzlemill.solver.puzzles.notation.Fit;
import org.puzzlemill.solver.puzzles.notation.Notation;
import org.puzzlemill.solver.puzzles.notation.TextGrid;
import org.puzzlemill.solver.puzzles.pens.DigitPen;
import org.puzzlemill.solver.puzzles.picture.Form;
import org.puzzlemill.solver.puzzles.picture.Picture;
import org.puzzlemill.solver.puzzles.views.FilledDigits;
import org.puzzlemill.solver.sudoku.Boxes;

/** Five 9×9 Sudokus on a board of 21×21, of which the middle one shares a box with each other. */
public final class Samurai extends SudokuLikeGenre {
  private static final Lattice CELLS = new Lattice(21, 21);

  /** The first cell of each grid. */
  private static final int[] CORNERS = {0, 12, 6 * 21 + 6, 12 * 21, 12 * 21 + 12};

  public Samurai() {
    super(
        new Declaration("Samurai", GIVENS)
            .alsoCalled("gattai")
            .usuallySized(21)
            .symmetric()
            .renaming(GIVENS));
  }

  @Override
  protected DigitPen pen(Board board) {
    return new DigitPen(CELLS, 9, cell -> box(cell) >= 0);
  }

  /** A cell's box among seven by seven; -1 outside the grids. */
  private static int box(int cell) {
    int row = cell / 21 / 3;
    int column = cell % 21 / 3;
    return (row != 3 && column != 3) || (Math.abs(row - 3) < 2 && Math.abs(column - 3) < 2)
        ? 7 * row + column
        : -1;
  }

  @Override
  protected void digitRules(Board board, DigitRules rules) {
    for (int corner : CORNERS) {
      int[] grid = CELLS.window(corner, 9, 9);
      for (int[] unit : Boxes.CLASSIC.units()) {
        rules.different(IntStream.of(unit).map(cell -> grid[cell]).toArray());
      }
    }
  }

  @Override
  protected void checkDigits(Board board, FilledDigits digits, Check check) {
    for (int first = 0; first < 49; first++) {
      int corner = CELLS.point(first % 7 * 3, first / 7 * 3);
      check.every("no digit repeats in a box", List.of(CELLS.window(corner, 3, 3)), digits::differ);
      for (int i = 0; i < 9 && List.of(0, 4, 16, 28, 32).contains(first); i++) {
        check.every(
            "no digit repeats in a line of a grid",
            List.of(CELLS.window(corner + 21 * i, 9, 1), CELLS.window(corner + i, 1, 9)),
            digits::differ);
      }
    }
  }

  @Override
  protected Board wellFormed(Board board) {
    if (!board.lattice().equals(CELLS)) {
      throw new BadInputException(
          "the board is %sx%s, where a Samurai is 21x21"
              .formatted(board.lattice().width(), board.lattice().height()));
    }
    return super.wellFormed(board);
  }

  @Override
  protected Design<FilledDigits> design(Design<FilledDigits> usual, Board blank, Options options) {
    Board sketch = blank.checked();
    return usual.withCluesAnywhere().sketchedBy(chance -> sketch);
  }

  @Override
  protected void draw(Board board, Picture picture) {
    picture.addRegions(Samurai::box);
    IntStream.range(0, CELLS.points())
        .filter(cell -> box(cell) < 0)
        .forEach(cell -> picture.add(Form.VOID, "", cell));
  }

  @Override
  protected Board read(DigitRecord record) {
    return record.givens(new TextGrid(CELLS, SamuraiText.cells(record.text())), 9);
  }

  @Override
  public Notation notation() {
    return new DigitNotation(this) {
      @Override
      public Fit fit(String text) {
        return SamuraiText.fit(text);
      }
    };
  }
}
