package org.puzzlemill.solver.puzzles.shading;

import org.puzzlemill.solver.core.Options;
import org.puzzlemill.solver.engine.constraints.Scattered;
import org.puzzlemill.solver.engine.constraints.Sight;
import org.puzzlemill.solver.engine.expressions.BoolGrid;
import org.puzzlemill.solver.engine.model.Model;
import org.puzzlemill.solver.puzzles.board.Board;
import org.puzzlemill.solver.puzzles.board.BoardGenre;
import org.puzzlemill.solver.puzzles.board.Check;
import org.puzzlemill.solver.puzzles.board.Clue;
import org.puzzlemill.solver.puzzles.board.Declaration;
import org.puzzlemill.solver.puzzles.board.Design;
import org.puzzlemill.solver.puzzles.layers.NumberLayer;
import org.puzzlemill.solver.puzzles.notation.Clues;
import org.puzzlemill.solver.puzzles.pens.CellPen;
import org.puzzlemill.solver.puzzles.picture.Form;
import org.puzzlemill.solver.puzzles.views.MarkedCells;

public final class Kurodoko extends BoardGenre<BoolGrid, MarkedCells> {
  public static final NumberLayer NUMBERS =
      new NumberLayer("numbers", 1, Clues.MAX).orUntold("").inAnyCell().drawnAs(Form.RING);

  public Kurodoko() {
    super(
        new Declaration("Kurodoko", NUMBERS)
            .ruledBy(
                """
                Shaded cells share no side, and the other cells are connected. A number is not
                shaded. It counts the cells that are seen from it along its row and its column,
                with itself, up to a shaded one.
                """)
            .writtenAs("A clue is a number or `?`.")
            .linkedAs("kurodoko")
            .alsoCalled("Kuromasu")
            .symmetric());
  }

  @Override
  protected CellPen pen(Board board) {
    return CellPen.shading(board);
  }

  @Override
  protected void rules(Board board, BoolGrid shaded, Model model) {
    BoolGrid clear = shaded.not();
    model.require(clear.at(board.places(NUMBERS)).all());
    for (Clue<Integer> clue : board.clues(NUMBERS)) {
      model.require(Sight.from(clue.place(), clear, clue.value()));
    }
    model.require(new Scattered(shaded));
  }

  @Override
  protected void check(Board board, MarkedCells shaded, Check check) {
    check.everyCell("shaded cells share no side", shaded::isAlone);
    check.rule("the unshaded cells hang together", shaded.not().hangTogether());
    check.everyCell(
        "no ? is shaded", cell -> !shaded.has(cell) || NUMBERS.at(board, cell) != Clues.UNTOLD);
    check.clues(NUMBERS, cell -> shaded.has(cell) ? null : shaded.not().seenFrom(cell));
  }

  @Override
  protected Design<MarkedCells> design(Design<MarkedCells> usual, Board blank, Options options) {
    return usual.marking(0.4);
  }
}
