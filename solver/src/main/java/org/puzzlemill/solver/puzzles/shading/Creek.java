package org.puzzlemill.solver.puzzles.shading;

import org.puzzlemill.solver.engine.constraints.Connected;
import org.puzzlemill.solver.engine.expressions.BoolGrid;
import org.puzzlemill.solver.engine.model.Model;
import org.puzzlemill.solver.puzzles.board.Board;
import org.puzzlemill.solver.puzzles.board.BoardGenre;
import org.puzzlemill.solver.puzzles.board.Check;
import org.puzzlemill.solver.puzzles.board.Clue;
import org.puzzlemill.solver.puzzles.board.Declaration;
import org.puzzlemill.solver.puzzles.layers.CornerLayer;
import org.puzzlemill.solver.puzzles.pens.CellPen;
import org.puzzlemill.solver.puzzles.views.MarkedCells;

public final class Creek extends BoardGenre<BoolGrid, MarkedCells> {
  public static final CornerLayer CORNERS = new CornerLayer();

  public Creek() {
    super(
        new Declaration("Creek", CORNERS)
            .ruledBy(
                """
                A number counts the shaded cells at its corner. The unshaded cells are connected.
                """)
            .writtenAs("The rows are those of the corners, so there is one more each way.")
            .linkedAs("creek")
            .withLinkFlag("c")
            .symmetric());
  }

  @Override
  protected CellPen pen(Board board) {
    return CellPen.shading(board);
  }

  @Override
  protected void rules(Board board, BoolGrid shaded, Model model) {
    for (Clue<Integer> clue : board.clues(CORNERS)) {
      model.require(shaded.at(board.lattice().around(clue.place())).count().is(clue.value()));
    }
    model.require(Connected.cells(shaded.not()));
  }

  @Override
  protected void check(Board board, MarkedCells shaded, Check check) {
    check.rule("the unshaded cells hang together", shaded.not().hangTogether());
    check.clues(CORNERS, corner -> shaded.count(board.lattice().around(corner)));
  }
}
