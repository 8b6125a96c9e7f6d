package org.puzzlemill.solver.puzzles.lines;

import static org.puzzlemill.solver.engine.lattice.Direction.DOWN;
import static org.puzzlemill.solver.engine.lattice.Direction.LEFT;
import static org.puzzlemill.solver.engine.lattice.Direction.RIGHT;
import static org.puzzlemill.solver.engine.lattice.Direction.UP;

import org.puzzlemill.solver.core.Options;
import org.puzzlemill.solver.engine.constraints.Loop;
import org.puzzlemill.solver.engine.expressions.Bool;
import org.puzzlemill.solver.engine.expressions.Edges;
import org.puzzlemill.solver.engine.lattice.Direction;
import org.puzzlemill.solver.engine.model.Model;
import org.puzzlemill.solver.puzzles.board.Board;
import org.puzzlemill.solver.puzzles.board.BoardGenre;
import org.puzzlemill.solver.puzzles.board.Check;
import org.puzzlemill.solver.puzzles.board.Clue;
import org.puzzlemill.solver.puzzles.board.Declaration;
import org.puzzlemill.solver.puzzles.board.Design;
import org.puzzlemill.solver.puzzles.layers.SymbolLayer;
import org.puzzlemill.solver.puzzles.layers.SymbolLayer.Symbol;
import org.puzzlemill.solver.puzzles.pens.EdgePen;
import org.puzzlemill.solver.puzzles.picture.Form;
import org.puzzlemill.solver.puzzles.views.DrawnEdges;

public final class Masyu extends BoardGenre<Edges, DrawnEdges> {
  private static final Symbol WHITE = new Symbol("white pearl", "wW○", Form.RING);
  private static final Symbol BLACK = new Symbol("black pearl", "bB●", Form.DISC);
  public static final SymbolLayer PEARLS = new SymbolLayer("pearls", WHITE, BLACK);

  public Masyu() {
    super(
        new Declaration("Masyu", PEARLS)
            .ruledBy(
                """
                One loop passes every pearl. It goes straight through a white pearl, and turns in
                a cell next to it. It turns on a black pearl, and goes straight through both cells
                next to it.
                """)
            .writtenAs("White is `w` or `1`, and black `b` or `2`.")
            .linkedAs("mashu")
            .alsoCalled("Pearl")
            .symmetric());
  }

  @Override
  protected EdgePen pen(Board board) {
    return new EdgePen(board.lattice(), EdgePen.Style.LOOP);
  }

  @Override
  protected void rules(Board board, Edges loop, Model model) {
    model.require(Loop.through(loop, cell -> board.has(PEARLS, cell)));
    for (Clue<Symbol> pearl : board.clues(PEARLS)) {
      int cell = pearl.place();
      model.require(
          pearl.value().equals(WHITE)
              ? straightAndTurning(loop, cell, LEFT, UP)
                  .or(straightAndTurning(loop, cell, UP, LEFT))
              : oneLongArm(loop, cell, LEFT).and(oneLongArm(loop, cell, UP)));
    }
    model.promiseMinimalAnswers();
  }

  private static Bool straightAndTurning(Edges loop, int cell, Direction way, Direction side) {
    return Bool.all(
        loop.runs(cell, way, 1),
        loop.runs(cell, way.opposite(), 1),
        loop.runs(cell, side, 1).not(),
        loop.runs(cell, side.opposite(), 1).not(),
        loop.runs(cell, way, 2).and(loop.runs(cell, way.opposite(), 2)).not());
  }

  private static Bool oneLongArm(Edges loop, int cell, Direction way) {
    return Bool.any(
        loop.runs(cell, way, 2).and(loop.runs(cell, way.opposite(), 1).not()),
        loop.runs(cell, way.opposite(), 2).and(loop.runs(cell, way, 1).not()));
  }

  @Override
  protected Design<DrawnEdges> design(Design<DrawnEdges> usual, Board blank, Options options) {
    return usual.marking(0.6);
  }

  @Override
  protected void check(Board board, DrawnEdges loop, Check check) {
    check.rule("the lines are one loop", loop.areOneLoop());
    check.clues(
        PEARLS,
        cell -> {
          int left = loop.reach(cell, LEFT);
          int right = loop.reach(cell, RIGHT);
          int up = loop.reach(cell, UP);
          int down = loop.reach(cell, DOWN);
          boolean isWhite = Math.min(left, right) == 1 || Math.min(up, down) == 1;
          boolean isBlack = Math.max(left, right) >= 2 && Math.max(up, down) >= 2;
          return isWhite ? WHITE : isBlack ? BLACK : null;
        });
  }
}
