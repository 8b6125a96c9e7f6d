package org.puzzlemill.solver.puzzles.digits;

import org.puzzlemill.solver.core.BadInputException;
import org.puzzlemill.solver.core.Kind;
import org.puzzlemill.solver.core.Options;
import org.puzzlemill.solver.core.Puzzle;
import org.puzzlemill.solver.puzzles.board.Board;
import org.puzzlemill.solver.puzzles.board.Declaration;
import org.puzzlemill.solver.puzzles.board.Design;
import org.puzzlemill.solver.puzzles.notation.Fit;
import org.puzzlemill.solver.puzzles.notation.Notation;
import org.puzzlemill.solver.puzzles.notation.TextGrid;
import org.puzzlemill.solver.puzzles.views.FilledDigits;

public final class Samurai extends OverlappingGenre {
  public Samurai() {
    super(
        new Declaration("Samurai", GIVENS)
            .ruledBy(
                """
                Five 9×9 Sudokus, of which the middle one shares a box with each of the others.
                """)
            .writtenAs(
                "It is read like every [genre of digits](input-formats.md#genres-of-digits).")
            .usuallySized(21));
  }

  @Override
  GattaiLayout layout(Board board) {
    return GattaiLayout.SAMURAI;
  }

  @Override
  protected Board wellFormed(Board board) {
    if (!board.lattice().equals(GattaiLayout.SAMURAI.cells())) {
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
  protected Board read(DigitRecord record) {
    return record.givens(
        new TextGrid(GattaiLayout.SAMURAI.cells(), SamuraiText.cells(record.text())), 9);
  }

  @Override
  public Notation notation() {
    return new DigitNotation(this) {
      @Override
      public Fit fit(String text) {
        return SamuraiText.fit(text);
      }

      @Override
      public boolean covers(Puzzle puzzle, Kind named) {
        return named == Kind.SAMURAI || named == Kind.GATTAI;
      }
    };
  }
}
