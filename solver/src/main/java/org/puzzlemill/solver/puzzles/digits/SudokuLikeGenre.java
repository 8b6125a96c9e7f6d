package org.puzzlemill.solver.puzzles.digits;

import org.puzzlemill.solver.puzzles.board.Board;
import org.puzzlemill.solver.puzzles.board.Declaration;
import org.puzzlemill.solver.puzzles.notation.Notation;

/**
 * A genre that is written in the many ways of a Sudoku, with any regions and cages in further
 * fields.
 */
public abstract class SudokuLikeGenre extends DigitGenre {
  protected SudokuLikeGenre(Declaration declaration) {
    super(declaration);
  }

  /** The board of a record that is no word of ours. */
  protected abstract Board read(DigitRecord record);

  @Override
  public Notation notation() {
    return new DigitNotation(this);
  }
}
