package org.puzzlemill.solver.puzzles.digits;

import java.util.List;
import org.puzzlemill.solver.core.BadInputException;
import org.puzzlemill.solver.core.Kind;
import org.puzzlemill.solver.core.Option;
import org.puzzlemill.solver.core.Options;
import org.puzzlemill.solver.puzzles.board.Board;
import org.puzzlemill.solver.puzzles.board.Declaration;
import org.puzzlemill.solver.puzzles.board.Design;
import org.puzzlemill.solver.puzzles.notation.Framing;
import org.puzzlemill.solver.puzzles.notation.NamedRule;
import org.puzzlemill.solver.puzzles.notation.Notation;
import org.puzzlemill.solver.puzzles.views.FilledDigits;

public final class Diagonal extends LatinGenre {
  public Diagonal() {
    super(
        new Declaration("Diagonal", GIVENS, REGIONS, DIAGONAL)
            .ruledBy("A Sudoku in which each of the two main diagonals holds every digit once too.")
            .writtenAs(
                """
                It is read like every [genre of digits](input-formats.md#genres-of-digits), up to
                25×25.
                """)
            .alsoCalled("X-Sudoku", "Sudoku X")
            .usuallySized(9)
            .symmetric()
            .renaming(GIVENS),
        25);
  }

  @Override
  protected Board wellFormed(Board read) {
    Board board = super.wellFormed(DIAGONAL.set(read, true));
    if (REGIONS.boxes(board).isEmpty()) {
      throw new BadInputException("the regions are no boxes, which makes it a jigsaw");
    }
    return board;
  }

  @Override
  protected Design<FilledDigits> design(Design<FilledDigits> usual, Board blank, Options options) {
    return super.design(usual, DIAGONAL.set(blank, true), options);
  }

  /** Its kind says it all. */
  @Override
  protected String ruleName(Board board) {
    return "";
  }

  @Override
  protected Board read(DigitRecord record) {
    return Tatham.solo(record).orElseGet(record::sudoku);
  }

  @Override
  public List<Option<?>> options() {
    return List.of(NamedRule.OPTION);
  }

  @Override
  public Notation notation() {
    return new DigitNotation(
        this,
        text -> Tatham.findSolo(text, "x", "jk"),
        DigitRecord::mentionsDiagonal,
        Kind.SUDOKU) {
      @Override
      public Framing framing(String startOfFile) {
        return Framing.Plain.LINES_OR_GRIDS;
      }
    };
  }
}
