package org.puzzlemill.solver.puzzles.division;

import java.util.BitSet;
import java.util.Optional;
import java.util.stream.IntStream;
import org.puzzlemill.solver.core.BadInputException;
import org.puzzlemill.solver.core.Options;
import org.puzzlemill.solver.engine.constraints.Congruent;
import org.puzzlemill.solver.engine.expressions.Edges;
import org.puzzlemill.solver.engine.lattice.Lattice;
import org.puzzlemill.solver.engine.lattice.Shape;
import org.puzzlemill.solver.engine.model.Model;
import org.puzzlemill.solver.puzzles.board.Board;
import org.puzzlemill.solver.puzzles.board.BoardGenre;
import org.puzzlemill.solver.puzzles.board.Check;
import org.puzzlemill.solver.puzzles.board.Declaration;
import org.puzzlemill.solver.puzzles.board.Design;
import org.puzzlemill.solver.puzzles.layers.NumberLayer;
import org.puzzlemill.solver.puzzles.notation.Clues;
import org.puzzlemill.solver.puzzles.pens.EdgePen;
import org.puzzlemill.solver.puzzles.views.DrawnEdges;
import org.puzzlemill.solver.puzzles.views.Patches;

public final class DoubleChoco extends BoardGenre<Edges, DrawnEdges> {
  public static final NumberLayer SIZES = new NumberLayer("sizes", 1, Clues.MAX);
  static final GreyLayer GREY = new GreyLayer(SIZES);

  public DoubleChoco() {
    super(
        new Declaration("Dbchoco", GREY, SIZES)
            .titled("Double Choco")
            .ruledBy(
                """
                The board is cut into blocks. A block is a white and a grey area of one shape,
                which may be turned or mirrored. A number is the size of either area of its block.
                """)
            .writtenAs("A grey cell is `g`, or has a `g` before its number.")
            .writtenThrough(GREY)
            .linkedAs("dbchoco")
            .usuallySized(8)
            .takingLonger(50)
            .symmetric());
  }

  @Override
  protected EdgePen pen(Board board) {
    return new EdgePen(board.lattice(), EdgePen.Style.REGIONS);
  }

  @Override
  protected void rules(Board board, Edges borders, Model model) {
    BitSet grey = new BitSet();
    IntStream.of(board.places(GREY)).forEach(grey::set);
    model.require(Congruent.halves(borders, grey, SIZES.values(board)));
  }

  @Override
  protected Optional<String> imbalance(Board board) {
    int grey = board.places(GREY).length;
    int white = board.lattice().points() - grey;
    return grey == white
        ? Optional.empty()
        : Optional.of("the board has " + white + " white cells and " + grey + " grey ones");
  }

  @Override
  protected void check(Board board, DrawnEdges borders, Check check) {
    Lattice cells = board.lattice();
    Patches areas =
        new Patches(
            cells,
            edge ->
                borders.on(edge) == 0
                    && board.has(GREY, cells.start(edge)) == board.has(GREY, cells.end(edge)));
    check.rule("each border parts two blocks", borders.areWholeBorders());
    check.every(
        "each block is a white and a grey area of one shape",
        borders.parted().all(),
        block -> {
          int[] grey = IntStream.of(block).filter(cell -> board.has(GREY, cell)).toArray();
          int[] white = IntStream.of(block).filter(cell -> !board.has(GREY, cell)).toArray();
          return Shape.of(cells, grey).isCongruentTo(Shape.of(cells, white))
              && areas.size(grey[0]) == grey.length;
        });
    check.clues(SIZES, areas::size);
  }

  @Override
  protected Design<DrawnEdges> design(Design<DrawnEdges> usual, Board blank, Options options) {
    if (blank.lattice().points() % 2 == 1) {
      throw new BadInputException("a Double Choco has an even number of cells");
    }
    return usual.sketchedBy(
        chance -> {
          RandomBlocks blocks = new RandomBlocks(blank.lattice(), chance);
          return GREY.marking(blank, blocks::isGrey).with(SIZES, blocks::sizeOfHalf);
        });
  }
}
