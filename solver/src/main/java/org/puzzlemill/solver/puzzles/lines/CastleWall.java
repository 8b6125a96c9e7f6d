package org.puzzlemill.solver.puzzles.lines;

import java.util.stream.IntStream;
import org.puzzlemill.solver.core.Options;
import org.puzzlemill.solver.engine.constraints.Loop;
import org.puzzlemill.solver.engine.expressions.Bool;
import org.puzzlemill.solver.engine.expressions.BoolGrid;
import org.puzzlemill.solver.engine.expressions.Edges;
import org.puzzlemill.solver.engine.lattice.Direction;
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
import org.puzzlemill.solver.puzzles.pens.EdgePen;
import org.puzzlemill.solver.puzzles.views.DrawnEdges;

public final class CastleWall extends BoardGenre<Edges, DrawnEdges> {
  public static final ArrowLayer WALLS = new ArrowLayer("walls").undrawn();
  static final SideLayer SIDES = new SideLayer(WALLS);

  public CastleWall() {
    super(
        new Declaration("Castle Wall", WALLS, SIDES)
            .ruledBy(
                """
                One loop passes no wall. White walls lie inside it, black ones outside, and grey
                ones on either side. A number is the length of the loop's straight pieces in its
                arrow's direction.
                """)
            .writtenAs(
                """
                A wall is a number, a direction `n`, `s`, `w` or `e`, and then `o` for white or
                `x` for black, as in `2nx`. Without a number it is `o`, `x`, or `@` for grey.
                """)
            .writtenThrough(SIDES)
            .linkedAs("castle")
            .symmetric());
  }

  @Override
  protected EdgePen pen(Board board) {
    return new EdgePen(board.lattice(), EdgePen.Style.LOOP);
  }

  @Override
  protected void rules(Board board, Edges loop, Model model) {
    Lattice cells = board.lattice();
    BoolGrid inside =
        new Loop(
                loop,
                BoolGrid.of(
                    cells,
                    cell ->
                        board.has(WALLS, cell)
                            ? Bool.of(false)
                            : new Bool.Literal(model.newVariable())))
            .stateWithInside(model);
    for (Clue<Arrow> clue : board.clues(WALLS)) {
      ArrowLayer.Stretch ahead = WALLS.stretchOf(board, clue);
      int[] edges =
          IntStream.of(ahead.cells())
              .map(cell -> cells.edge(cell, clue.value().way(), 0))
              .toArray();
      model.require(loop.at(edges).count().is(ahead.count()));
    }
    for (Clue<Boolean> side : board.clues(SIDES)) {
      Bool isInside =
          inside.at(
              inside.lattice().point(side.place() % cells.width(), side.place() / cells.width()));
      model.require(side.value() ? isInside : isInside.not());
    }
    model.promiseMinimalAnswers();
  }

  @Override
  protected void check(Board board, DrawnEdges loop, Check check) {
    check.rule("the lines are one loop", loop.areOneLoop());
    check.everyCell(
        "the loop passes no wall", cell -> !board.has(WALLS, cell) || loop.at(cell) == 0);
    check.clues(
        WALLS,
        cell -> {
          Arrow arrow = board.get(WALLS, cell);
          return arrow == null
              ? null
              : new Arrow(countExits(loop, cell, arrow.way(), arrow.way()), arrow.way());
        });
    // A ray to the left, a little below the wall's middle, crosses the loop an odd number of times
    // if it starts inside.
    check.clues(
        SIDES,
        cell ->
            board.has(WALLS, cell)
                ? countExits(loop, cell, Direction.LEFT, Direction.DOWN) % 2 == 1
                : null);
  }

  /** Of the cells that lie one way from a cell, those that the loop leaves by a side. */
  private static int countExits(DrawnEdges loop, int cell, Direction way, Direction side) {
    return (int)
        IntStream.of(loop.lattice().ray(cell, way, any -> false))
            .filter(other -> loop.reach(other, side) > 0)
            .count();
  }

  @Override
  protected Design<DrawnEdges> design(Design<DrawnEdges> usual, Board blank, Options options) {
    return usual
        .keeping(SIDES)
        .marking(0.4)
        .repairingSolutions()
        .furnishedBy(
            (sketch, loop, chance) ->
                sketch.with(
                    WALLS,
                    cell ->
                        loop.at(cell) == 0 && chance.happens(0.6)
                            ? ArrowLayer.aimedFrom(cell, blank.lattice(), chance)
                            : null));
  }
}
