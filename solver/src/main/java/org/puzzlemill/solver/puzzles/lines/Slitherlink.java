package org.puzzlemill.solver.puzzles.lines;

import java.util.List;
import org.puzzlemill.solver.core.Options;
import org.puzzlemill.solver.engine.constraints.Loop;
import org.puzzlemill.solver.engine.expressions.Edges;
import org.puzzlemill.solver.engine.model.Model;
import org.puzzlemill.solver.engine.search.Search;
import org.puzzlemill.solver.engine.search.Strategy;
import org.puzzlemill.solver.puzzles.board.Board;
import org.puzzlemill.solver.puzzles.board.BoardGenre;
import org.puzzlemill.solver.puzzles.board.Check;
import org.puzzlemill.solver.puzzles.board.Clue;
import org.puzzlemill.solver.puzzles.board.Declaration;
import org.puzzlemill.solver.puzzles.board.Design;
import org.puzzlemill.solver.puzzles.layers.Flag;
import org.puzzlemill.solver.puzzles.layers.NumberLayer;
import org.puzzlemill.solver.puzzles.notation.Notation;
import org.puzzlemill.solver.puzzles.pens.EdgePen;
import org.puzzlemill.solver.puzzles.views.DrawnEdges;

public final class Slitherlink extends BoardGenre<Edges, DrawnEdges> {
  public static final NumberLayer SIDES =
      new NumberLayer("sides", 0, 4).linkedAs(NumberLayer.Codec.UP_TO_FOUR);
  public static final Flag FULL = new Flag("full", "f");

  public Slitherlink() {
    super(
        new Declaration("Slitherlink", SIDES, FULL)
            .ruledBy(
                """
                One loop runs along the sides of the cells. A number counts the sides of its cell
                that the loop uses.
                """)
            .writtenAs(
                """
                It is read from [links, Loopy ids and
                grids](input-formats.md#slitherlink-and-numberlink).
                """)
            .linkedAs("slither")
            .withLinkFlag("f")
            .alsoCalled("Loopy", "Fences")
            .symmetric());
  }

  @Override
  protected EdgePen pen(Board board) {
    return new EdgePen(board.lattice(), EdgePen.Style.FENCE);
  }

  @Override
  protected void rules(Board board, Edges loop, Model model) {
    model.require(FULL.isSet(board) ? Loop.through(loop, corner -> true) : Loop.anywhere(loop));
    for (Clue<Integer> clue : board.clues(SIDES)) {
      model.require(loop.at(board.lattice().sides(clue.place())).count().is(clue.value()));
    }
    model.promiseMinimalAnswers();
  }

  /** Its clues are dense, so probing nearly always finishes before Sat4j would. */
  @Override
  protected Strategy strategy(Board board) {
    return wanted -> List.of(Search.probing(2000, 2000), Search.FIRST_OPEN, Search.LEARNING);
  }

  @Override
  protected Design<DrawnEdges> design(Design<DrawnEdges> usual, Board blank, Options options) {
    return usual.marking(0.6).withCluesAnywhere();
  }

  @Override
  protected void check(Board board, DrawnEdges loop, Check check) {
    check.rule("the lines are one loop", loop.areOneLoop());
    check.rule(
        "the loop passes every corner",
        !FULL.isSet(board) || loop.joined().size(0) == loop.lattice().points());
    check.clues(SIDES, cell -> loop.count(board.lattice().sides(cell)));
  }

  @Override
  public Notation notation() {
    return new SlitherlinkNotation(this);
  }
}
