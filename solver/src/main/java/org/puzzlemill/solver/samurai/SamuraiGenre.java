package org.puzzlemill.solver.samurai;

import java.util.List;
import java.util.function.IntUnaryOperator;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.puzzlemill.solver.core.Internal;
import org.puzzlemill.solver.core.Kind;
import org.puzzlemill.solver.digits.DigitGenre;
import org.puzzlemill.solver.digits.DigitRecord;
import org.puzzlemill.solver.digits.Layers;
import org.puzzlemill.solver.digits.Sheet;
import org.puzzlemill.solver.digits.Units;
import org.puzzlemill.solver.model.Model;
import org.puzzlemill.solver.notation.Cells;
import org.puzzlemill.solver.sudoku.Boxes;

/** Each of the five grids is a Sudoku. */
@Internal
public final class SamuraiGenre extends DigitGenre<Samurai> {
  /** The row and column at which each grid starts. */
  private static final int[][] CORNERS = {{0, 0}, {0, 12}, {6, 6}, {12, 0}, {12, 12}};

  public SamuraiGenre() {
    super(Kind.SAMURAI, Samurai.class, Samurai::new, "gattai");
  }

  @Override
  protected void state(Samurai puzzle, Model model) {
    for (int[] corner : CORNERS) {
      IntUnaryOperator place =
          cell -> puzzle.place((corner[0] + cell / 9) * Samurai.SIDE + corner[1] + cell % 9);
      Units.state(
          Stream.of(Boxes.CLASSIC.units())
              .map(unit -> IntStream.of(unit).map(place).toArray())
              .toList(),
          model);
    }
  }

  @Override
  protected Sheet read(DigitRecord record) {
    List<String> cells =
        record.text().contains("\n")
            ? Layers.of(record.text(), 1, "the givens").cells()
            : Cells.of(record.text());
    return record.givens(Sheet.blank(Samurai.SIDE, Samurai.SIDE), cells, 9);
  }
}
