package org.puzzlemill.solver.puzzles.digits;

import org.puzzlemill.solver.core.BadInputException;
import org.puzzlemill.solver.engine.digits.DigitRules;
import org.puzzlemill.solver.engine.expressions.IntGrid;
import org.puzzlemill.solver.engine.lattice.Lattice;
import org.puzzlemill.solver.engine.model.Model;
import org.puzzlemill.solver.engine.search.Strategy;
import org.puzzlemill.solver.puzzles.board.Board;
import org.puzzlemill.solver.puzzles.board.Declaration;
import org.puzzlemill.solver.puzzles.board.Design;
import org.puzzlemill.solver.puzzles.layers.NumberLayer;
import org.puzzlemill.solver.puzzles.views.FilledDigits;

/** A genre whose rules are {@link DigitRules}, so that it gets the search for digits. */
public abstract class DigitGenre extends FillGenre {
  public static final NumberLayer GIVENS = newGivens();

  /** The declaration has the {@link #GIVENS}. */
  protected DigitGenre(Declaration declaration) {
    super(declaration, GIVENS);
  }

  protected DigitGenre(Declaration declaration, NumberLayer givens) {
    super(declaration, givens);
  }

  /** The rules besides the givens. */
  protected abstract void digitRules(Board board, DigitRules rules);

  @Override
  protected final void fillRules(Board board, IntGrid digits, Model model) {
    DigitRules rules = new DigitRules(model, digits);
    digitRules(board, rules);
    rules.finish();
  }

  @Override
  protected final Strategy strategy(Board board) {
    return Strategy.forDigitRules(
        board.answerSize(), model -> model.propagator(DigitRules.class).orElseThrow());
  }

  /**
   * For a genre whose puzzles grow from the blank board. It refuses a size that the genre cannot
   * have.
   */
  protected static Design<FilledDigits> fromBlank(Design<FilledDigits> usual, Board blank) {
    Board sketch = blank.checked();
    return usual.sketchedBy(chance -> sketch);
  }

  /** Refuses any board but a square from 2×2 up to a side. */
  protected static void requireSquare(Lattice cells, int mostRows) {
    if (cells.width() != cells.height() || cells.width() < 2 || cells.width() > mostRows) {
      throw new BadInputException(
          "the board is %sx%s, where it must be a square from 2x2 to %sx%s"
              .formatted(cells.width(), cells.height(), mostRows, mostRows));
    }
  }
}
