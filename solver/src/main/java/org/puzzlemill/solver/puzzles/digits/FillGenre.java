package org.puzzlemill.solver.puzzles.digits;

import org.puzzlemill.solver.engine.expressions.IntGrid;
import org.puzzlemill.solver.engine.model.Model;
import org.puzzlemill.solver.puzzles.board.Board;
import org.puzzlemill.solver.puzzles.board.BoardGenre;
import org.puzzlemill.solver.puzzles.board.Check;
import org.puzzlemill.solver.puzzles.board.Clue;
import org.puzzlemill.solver.puzzles.board.Declaration;
import org.puzzlemill.solver.puzzles.layers.NumberLayer;
import org.puzzlemill.solver.puzzles.notation.Clues;
import org.puzzlemill.solver.puzzles.notation.Text;
import org.puzzlemill.solver.puzzles.pens.DigitPen;
import org.puzzlemill.solver.puzzles.picture.Form;
import org.puzzlemill.solver.puzzles.views.FilledDigits;

/** A genre with a number in each cell that is no hole, some of which may be given. */
public abstract class FillGenre extends BoardGenre<IntGrid, FilledDigits> {
  private final NumberLayer givens;

  /** The declaration has the givens among its layers. */
  protected FillGenre(Declaration declaration, NumberLayer givens) {
    super(declaration);
    this.givens = givens;
  }

  protected static NumberLayer newGivens() {
    return new NumberLayer("givens", 1, Clues.MAX).drawnAs(Form.GIVEN);
  }

  @Override
  protected abstract DigitPen pen(Board board);

  /** Of a board of any such genre. */
  static DigitPen penOf(Board board) {
    return (DigitPen) board.pen();
  }

  /** The rules besides the givens. */
  protected abstract void fillRules(Board board, IntGrid digits, Model model);

  /** The checker besides the givens. */
  protected abstract void checkDigits(Board board, FilledDigits digits, Check check);

  /** The greatest number that can be given. */
  protected int mostGiven(Board board) {
    return pen(board).digits();
  }

  @Override
  protected final void rules(Board board, IntGrid digits, Model model) {
    for (Clue<Integer> given : board.clues(givens)) {
      if (given.value() > model.answers().values()) {
        model.require(false);
      } else {
        model.give(digits.variable(given.place()), given.value());
      }
    }
    fillRules(board, digits, model);
  }

  @Override
  protected final void check(Board board, FilledDigits digits, Check check) {
    int most = mostGiven(board);
    check.clues(
        givens, cell -> digits.at(cell) == 0 || digits.at(cell) > most ? null : digits.at(cell));
    checkDigits(board, digits, check);
  }

  @Override
  protected final int givenAt(Board board, int cell) {
    return Math.max(0, givens.at(board, cell));
  }

  @Override
  protected Board wellFormed(Board board) {
    DigitPen pen = pen(board);
    int most = mostGiven(board);
    for (Clue<Integer> given : board.clues(givens)) {
      if (given.value() > most || pen.isHole(given.place())) {
        String fault =
            pen.isHole(given.place())
                ? "is outside the grids"
                : "is neither a blank nor a digit from 1 to " + most;
        throw Text.badCell(given.value().toString(), board.lattice(), given.place(), fault);
      }
    }
    return board;
  }
}
