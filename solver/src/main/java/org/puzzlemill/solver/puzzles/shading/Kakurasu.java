package org.puzzlemill.solver.puzzles.shading;

import java.util.List;
import java.util.stream.IntStream;
import org.puzzlemill.solver.core.Options;
import org.puzzlemill.solver.engine.expressions.BoolGrid;
import org.puzzlemill.solver.engine.lattice.Direction;
import org.puzzlemill.solver.engine.lattice.Lattice;
import org.puzzlemill.solver.engine.lattice.Turn;
import org.puzzlemill.solver.engine.model.Model;
import org.puzzlemill.solver.puzzles.board.Board;
import org.puzzlemill.solver.puzzles.board.BoardGenre;
import org.puzzlemill.solver.puzzles.board.Check;
import org.puzzlemill.solver.puzzles.board.Clue;
import org.puzzlemill.solver.puzzles.board.Declaration;
import org.puzzlemill.solver.puzzles.board.Design;
import org.puzzlemill.solver.puzzles.layers.MarginLayer;
import org.puzzlemill.solver.puzzles.pens.CellPen;
import org.puzzlemill.solver.puzzles.picture.Picture;
import org.puzzlemill.solver.puzzles.views.MarkedCells;

public final class Kakurasu extends BoardGenre<BoolGrid, MarkedCells> {
  public static final MarginLayer SUMS = MarginLayer.ofLines().linkedInBase32();

  /** Positions count from the top and the left, so only one reflection keeps the rules. */
  public Kakurasu() {
    super(
        new Declaration("Kakurasu", SUMS)
            .ruledBy(
                """
                A number is the sum of the positions of the shaded cells in its line. Positions
                count from 1, from the top or the left.
                """)
            .writtenAs("It needs only its margins.")
            .linkedAs("box")
            .usuallySized(7)
            .symmetricUnder(Turn.TRANSPOSE));
  }

  @Override
  protected CellPen pen(Board board) {
    return CellPen.shading(board);
  }

  @Override
  protected void rules(Board board, BoolGrid shaded, Model model) {
    for (Clue<Integer> sum : board.clues(SUMS)) {
      int[] line = SUMS.line(board.lattice(), sum.place());
      model.require(shaded.at(line).sum(Lattice.line(1, 1, line.length)).is(sum.value()));
    }
  }

  @Override
  protected void check(Board board, MarkedCells shaded, Check check) {
    check.clues(
        SUMS,
        place -> {
          int[] line = SUMS.line(board.lattice(), place);
          return IntStream.rangeClosed(1, line.length)
              .filter(position -> shaded.has(line[position - 1]))
              .sum();
        });
  }

  /** The positions stand opposite the sums. */
  @Override
  protected void draw(Board board, Picture picture) {
    IntStream.range(0, board.lattice().width())
        .forEach(x -> picture.addMargin(Direction.DOWN, x, List.of("" + (x + 1))));
    IntStream.range(0, board.lattice().height())
        .forEach(y -> picture.addMargin(Direction.RIGHT, y, List.of("" + (y + 1))));
    picture.addNote("sums above and left; positions below and right");
  }

  @Override
  protected Design<MarkedCells> design(Design<MarkedCells> usual, Board blank, Options options) {
    return usual.keeping(SUMS);
  }
}
