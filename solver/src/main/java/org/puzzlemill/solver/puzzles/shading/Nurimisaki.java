package org.puzzlemill.solver.puzzles.shading;

import java.util.Arrays;
import org.puzzlemill.solver.core.Options;
import org.puzzlemill.solver.engine.constraints.Connected;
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
import org.puzzlemill.solver.puzzles.notation.Clues;
import org.puzzlemill.solver.puzzles.pens.CellPen;
import org.puzzlemill.solver.puzzles.picture.Form;
import org.puzzlemill.solver.puzzles.views.MarkedCells;

public final class Nurimisaki extends BoardGenre<BoolGrid, MarkedCells> {
  public static final NumberLayer CAPES =
      new NumberLayer("capes", 1, Clues.MAX).orUntold("oO○").drawnAs(Form.RING);

  public Nurimisaki() {
    super(
        new Declaration("Nurimisaki", CAPES)
            .ruledBy(
                """
                The unshaded cells are connected, and no 2×2 square is all of one colour. The
                circles are exactly the unshaded cells that have one unshaded neighbour. A number
                counts the unshaded cells in a straight line from its circle, with itself.
                """)
            .writtenAs("A circle without a number is `?` or `o`.")
            .linkedAs("nurimisaki")
            .symmetric());
  }

  @Override
  protected CellPen pen(Board board) {
    return CellPen.shading(board);
  }

  @Override
  protected void rules(Board board, BoolGrid shaded, Model model) {
    Lattice cells = board.lattice();
    BoolGrid land = shaded.not();
    for (int cell = 0; cell < cells.points(); cell++) {
      Bool isCape = land.at(cell).and(land.neighbours(cell).count().is(1));
      model.require(board.has(CAPES, cell) ? isCape : isCape.not());
    }
    for (Clue<Integer> cape : board.clues(CAPES)) {
      for (Direction way : Direction.ALL) {
        int[] ray = cells.ray(cape.place(), way, any -> false);
        int length = cape.value() - 1;
        Bool fits =
            length == 0 || length > ray.length
                ? Bool.of(false)
                : land.at(Arrays.copyOf(ray, length))
                    .all()
                    .and(land.at(cells.step(cape.place(), way, length + 1)).not());
        model.require(land.at(cells.step(cape.place(), way, 1)).implies(fits));
      }
    }
    model.require(shaded.withoutPools());
    model.require(land.withoutPools());
    model.require(Connected.cells(land));
  }

  @Override
  protected void check(Board board, MarkedCells shaded, Check check) {
    Lattice cells = board.lattice();
    MarkedCells land = shaded.not();
    check.rule("the unshaded cells hang together", land.hangTogether());
    check.every(
        "no square is of one colour", cells.windows(2, 2), square -> shaded.count(square) % 4 != 0);
    check.everyCell(
        "the circles are exactly the dead ends",
        cell ->
            board.has(CAPES, cell) == (land.has(cell) && land.count(cells.neighbours(cell)) == 1));
    check.clues(
        CAPES, cell -> board.has(CAPES, cell) && land.has(cell) ? land.seenFrom(cell) : null);
  }

  @Override
  protected Design<MarkedCells> design(Design<MarkedCells> usual, Board blank, Options options) {
    return usual
        .repairingSolutions()
        .sketchedBy(chance -> CAPES.scattered(blank, chance.between(0.08, 0.16), true, chance));
  }
}
