package org.puzzlemill.solver.puzzles.lines;

import org.puzzlemill.solver.core.Options;
import org.puzzlemill.solver.engine.constraints.Loop;
import org.puzzlemill.solver.engine.expressions.Bool;
import org.puzzlemill.solver.engine.expressions.BoolGrid;
import org.puzzlemill.solver.engine.lattice.Lattice;
import org.puzzlemill.solver.engine.model.Model;
import org.puzzlemill.solver.puzzles.board.Board;
import org.puzzlemill.solver.puzzles.board.BoardGenre;
import org.puzzlemill.solver.puzzles.board.Check;
import org.puzzlemill.solver.puzzles.board.Clue;
import org.puzzlemill.solver.puzzles.board.Declaration;
import org.puzzlemill.solver.puzzles.board.Design;
import org.puzzlemill.solver.puzzles.layers.ArrowLayer;
import org.puzzlemill.solver.puzzles.layers.ArrowLayer.Arrow;
import org.puzzlemill.solver.puzzles.pens.ShadedLoopPen;
import org.puzzlemill.solver.puzzles.views.MarkedCells;

public final class Yajilin extends BoardGenre<ShadedLoopPen.Answer, ShadedLoopPen.Drawn> {
  public static final ArrowLayer ARROWS = new ArrowLayer("arrows");

  /** The flag b only draws the clues on grey. */
  public Yajilin() {
    super(
        new Declaration("Yajilin", ARROWS)
            .ruledBy(
                """
                One loop passes every cell that is neither a clue nor shaded. Shaded cells share
                no side, and a clue counts those in its direction.
                """)
            .writtenAs(
                """
                A clue is a number and `n`, `s`, `e`, `w`, or `u`, `d`, `l`, `r`, or an arrow; `x`
                or `@` is one without a number.
                """)
            .linkedAs("yajilin")
            .withLinkFlag("b")
            .alsoCalled("Yajirin")
            .symmetric());
  }

  @Override
  protected ShadedLoopPen pen(Board board) {
    return new ShadedLoopPen(board);
  }

  @Override
  protected void rules(Board board, ShadedLoopPen.Answer answer, Model model) {
    Lattice cells = board.lattice();
    BoolGrid shaded = answer.shaded();
    model.require(shaded.at(board.places(ARROWS)).none());
    model.require(shaded.apart());
    model.require(
        new Loop(
            answer.loop(),
            BoolGrid.of(
                cells, cell -> board.has(ARROWS, cell) ? Bool.of(false) : shaded.at(cell).not())));
    for (Clue<Arrow> clue : board.clues(ARROWS)) {
      ArrowLayer.Stretch ahead = ARROWS.stretchOf(board, clue);
      model.require(shaded.at(ahead.cells()).count().is(ahead.count()));
    }
    model.promiseMinimalAnswers();
  }

  @Override
  protected Design<ShadedLoopPen.Drawn> design(
      Design<ShadedLoopPen.Drawn> usual, Board blank, Options options) {
    return usual.keeping(ARROWS).repairingSolutions();
  }

  @Override
  protected void check(Board board, ShadedLoopPen.Drawn drawn, Check check) {
    MarkedCells shaded = drawn.shaded();
    check.rule("the lines are one loop", drawn.loop().areOneLoop());
    check.everyCell(
        "a cell is either a clue, shaded, or on the loop",
        cell ->
            (board.has(ARROWS, cell) ? 1 : 0) + shaded.count(cell) + drawn.loop().at(cell) / 2
                == 1);
    check.everyCell("shaded cells share no side", shaded::isAlone);
    check.clues(
        ARROWS,
        cell -> {
          Arrow arrow = board.get(ARROWS, cell);
          return arrow == null
              ? null
              : new Arrow(
                  shaded.count(board.lattice().ray(cell, arrow.way(), any -> false)), arrow.way());
        });
  }
}
