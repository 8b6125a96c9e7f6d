package org.puzzlemill.solver.puzzles.shading;

import org.puzzlemill.solver.core.Options;
import org.puzzlemill.solver.engine.constraints.Connected;
import org.puzzlemill.solver.engine.constraints.Division;
import org.puzzlemill.solver.engine.constraints.Perimeter;
import org.puzzlemill.solver.engine.constraints.Region;
import org.puzzlemill.solver.engine.constraints.Seeds;
import org.puzzlemill.solver.engine.expressions.BoolGrid;
import org.puzzlemill.solver.engine.model.Model;
import org.puzzlemill.solver.puzzles.board.Board;
import org.puzzlemill.solver.puzzles.board.BoardGenre;
import org.puzzlemill.solver.puzzles.board.Check;
import org.puzzlemill.solver.puzzles.board.Declaration;
import org.puzzlemill.solver.puzzles.board.Design;
import org.puzzlemill.solver.puzzles.layers.NumberLayer;
import org.puzzlemill.solver.puzzles.notation.Clues;
import org.puzzlemill.solver.puzzles.pens.CellPen;
import org.puzzlemill.solver.puzzles.views.MarkedCells;
import org.puzzlemill.solver.puzzles.views.Patches;

public final class Nurikabe extends BoardGenre<BoolGrid, MarkedCells> {
  public static final NumberLayer SIZES = new NumberLayer("sizes", 1, Clues.MAX).orUntold("");

  public Nurikabe() {
    super(
        new Declaration("Nurikabe", SIZES)
            .ruledBy(
                """
                Each island holds one number, which is its size. The sea is shaded: it is
                connected, and has no pool of 2×2.
                """)
            .writtenAs("A clue is a number or `?`.")
            .linkedAs("nurikabe")
            .symmetric());
  }

  @Override
  protected CellPen pen(Board board) {
    return CellPen.shading(board);
  }

  @Override
  protected void rules(Board board, BoolGrid sea, Model model) {
    Seeds islands = SIZES.seeds(board);
    Division land = Division.intoIslands(sea.not(), islands);
    model.require(land);
    model.require(Connected.cells(sea));
    model.require(sea.withoutPools());
    if (islands.haveSizes()) {
      model.promiseMinimalAnswers();
      // A small sea cannot reach far. Of a larger one, the size tells too little for its cost.
      long size = board.lattice().points() - islands.total();
      if (size > 0 && 3 * size < board.lattice().points()) {
        model.require(Region.ofSize(sea, (int) size));
        model.require(new Perimeter(sea, (int) size, islands, land.regions()));
      }
    }
  }

  @Override
  protected Design<MarkedCells> design(Design<MarkedCells> usual, Board blank, Options options) {
    return usual
        .keeping(SIZES)
        .sketchedBy(chance -> SIZES.scattered(blank, chance.between(0.08, 0.2), true, chance));
  }

  @Override
  protected void check(Board board, MarkedCells sea, Check check) {
    Patches islands = sea.not().patches();
    int[] clues = islands.holding(board.places(SIZES));
    check.everyCell(
        "each island holds one clue, and the sea none",
        cell -> clues[cell] == (sea.has(cell) ? 0 : 1));
    check.rule("the sea hangs together", sea.hangTogether());
    check.every("the sea has no pool", board.lattice().windows(2, 2), sea::leavesSome);
    check.clues(SIZES, cell -> sea.has(cell) ? null : islands.size(cell));
  }
}
