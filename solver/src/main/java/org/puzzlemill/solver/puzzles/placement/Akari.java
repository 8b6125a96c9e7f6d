package org.puzzlemill.solver.puzzles.placement;

import java.util.List;
import org.puzzlemill.solver.core.Options;
import org.puzzlemill.solver.engine.expressions.Bool;
import org.puzzlemill.solver.engine.expressions.BoolGrid;
import org.puzzlemill.solver.engine.lattice.Direction;
import org.puzzlemill.solver.engine.lattice.Lattice;
import org.puzzlemill.solver.engine.model.Model;
import org.puzzlemill.solver.puzzles.board.Board;
import org.puzzlemill.solver.puzzles.board.BoardGenre;
import org.puzzlemill.solver.puzzles.board.Check;
import org.puzzlemill.solver.puzzles.board.Clue;
import org.puzzlemill.solver.puzzles.board.Declaration;
import org.puzzlemill.solver.puzzles.board.Design;
import org.puzzlemill.solver.puzzles.layers.NumberLayer;
import org.puzzlemill.solver.puzzles.pens.CellPen;
import org.puzzlemill.solver.puzzles.picture.Form;
import org.puzzlemill.solver.puzzles.views.MarkedCells;

public final class Akari extends BoardGenre<BoolGrid, MarkedCells> {
  public static final NumberLayer WALLS =
      new NumberLayer("walls", 0, 4)
          .orUntold("xX#B■")
          .drawnAs(Form.BLOCK)
          .linkedAs(NumberLayer.Codec.UP_TO_FOUR);

  public Akari() {
    super(
        new Declaration("Akari", WALLS)
            .ruledBy(
                """
                A lamp lights its row and its column up to a wall. All white cells are lit, no
                lamp lights another, and a number counts the lamps beside it.
                """)
            .writtenAs("A wall is `0` to `4`, or `x` or `#` without a number.")
            .linkedAs("akari")
            .alsoCalled("Light Up")
            .symmetric());
  }

  @Override
  protected CellPen pen(Board board) {
    return new CellPen(board.lattice(), Form.LAMP, "oOL*○", "has a lamp");
  }

  @Override
  protected void rules(Board board, BoolGrid lamps, Model model) {
    model.require(lamps.at(board.places(WALLS)).none());
    Bool[] litAcross = new Bool[board.lattice().points()];
    for (int[] line : board.lattice().lines()) {
      for (int[] stretch : Lattice.stretches(line, cell -> board.has(WALLS, cell))) {
        model.require(lamps.at(stretch).count().atMost(1));
        Bool lit = lamps.at(stretch).any();
        for (int cell : stretch) {
          if (litAcross[cell] == null) {
            litAcross[cell] = lit;
          } else {
            model.require(litAcross[cell].or(lit));
          }
        }
      }
    }
    for (Clue<Integer> wall : board.clues(WALLS)) {
      model.require(lamps.neighbours(wall.place()).count().is(wall.value()));
    }
    model.promiseMinimalAnswers();
  }

  @Override
  protected Design<MarkedCells> design(Design<MarkedCells> usual, Board blank, Options options) {
    return usual.sketchedBy(
        chance -> WALLS.scattered(blank, chance.between(0.1, 0.32), false, chance));
  }

  @Override
  protected void check(Board board, MarkedCells lamps, Check check) {
    Lattice cells = board.lattice();
    boolean[] isSeen = new boolean[cells.points()];
    for (int lamp = 0; lamp < isSeen.length; lamp++) {
      for (Direction way : lamps.has(lamp) ? Direction.ALL : List.<Direction>of()) {
        for (int cell : cells.ray(lamp, way, other -> board.has(WALLS, other))) {
          isSeen[cell] = true;
        }
      }
    }
    check.everyCell("no lamp is on a wall", cell -> !board.has(WALLS, cell) || !lamps.has(cell));
    check.everyCell("no lamp lights another", cell -> !lamps.has(cell) || !isSeen[cell]);
    check.everyCell(
        "every white cell is lit",
        cell -> board.has(WALLS, cell) || lamps.has(cell) || isSeen[cell]);
    check.clues(WALLS, cell -> board.has(WALLS, cell) ? lamps.count(cells.neighbours(cell)) : null);
  }
}
