package org.puzzlemill.solver.puzzles.digits;

import org.puzzlemill.solver.engine.digits.DigitRules;
import org.puzzlemill.solver.engine.expressions.IntGrid;
import org.puzzlemill.solver.engine.model.Model;
import org.puzzlemill.solver.engine.search.Strategy;
import org.puzzlemill.solver.puzzles.board.Board;
import org.puzzlemill.solver.puzzles.board.BoardGenre;
import org.puzzlemill.solver.puzzles.board.Check;
import org.puzzlemill.solver.puzzles.board.Clue;
import org.puzzlemill.solver.puzzles.board.Declaration;
import org.puzzlemill.solver.puzzles.layers.NumberLayer;
import org.puzzlemill.solver.puzzles.notation.Clues;
import org.puzzlemill.solver.puzzles.notation.Notation;
import org.puzzlemill.solver.puzzles.notation.Text;
import org.puzzlemill.solver.puzzles.pens.DigitPen;
import org.puzzlemill.solver.puzzles.picture.Form;
import org.puzzlemill.solver.puzzles.views.FilledDigits;

/** A genre with a digit in each cell that is no hole, some of which may be given. */
public abstract class DigitGenre extends BoardGenre<IntGrid, FilledDigits> {
  public static final NumberLayer GIVENS =
      new NumberLayer("givens", 1, Clues.MAX).drawnAs(Form.GIVEN);

  /** The declaration has the {@link #GIVENS}. */
  protected DigitGenre(Declaration declaration) {
    super(declaration);
  }

  @Override
  protected abstract DigitPen pen(Board board);

  /** The rules besides the givens. */
  protected abstract void digitRules(Board board, DigitRules rules);

  /** The checker besides the givens. */
  protected abstract void checkDigits(Board board, FilledDigits digits, Check check);

  /** The board of a record that is no word of ours. */
  protected abstract Board read(DigitRecord record);

  @Override
  protected final void rules(Board board, IntGrid digits, Model model) {
    board.clues(GIVENS).forEach(given -> model.give(digits.variable(given.place()), given.value()));
    DigitRules rules = new DigitRules(model, digits);
    digitRules(board, rules);
    rules.finish();
  }

  @Override
  protected final Strategy strategy(Board board) {
    return Strategy.forDigitRules(
        board.answerSize(), model -> model.propagator(DigitRules.class).orElseThrow());
  }

  @Override
  protected final void check(Board board, FilledDigits digits, Check check) {
    check.clues(GIVENS, cell -> digits.at(cell) == 0 ? null : digits.at(cell));
    checkDigits(board, digits, check);
  }

  @Override
  protected Board wellFormed(Board board) {
    DigitPen pen = pen(board);
    for (Clue<Integer> given : board.clues(GIVENS)) {
      if (given.value() > pen.digits() || pen.isHole(given.place())) {
        String fault =
            pen.isHole(given.place())
                ? "is outside the grids"
                : "is neither a blank nor a digit from 1 to " + pen.digits();
        throw Text.badCell(given.value().toString(), board.lattice(), given.place(), fault);
      }
    }
    return board;
  }

  @Override
  public Notation notation() {
    return new DigitNotation(this);
  }
}
