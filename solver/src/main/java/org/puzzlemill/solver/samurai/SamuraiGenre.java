package org.puzzlemill.solver.samurai;

import static java.util.stream.Collectors.joining;

import java.util.List;
import java.util.function.IntUnaryOperator;
import java.util.regex.Pattern;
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
import org.puzzlemill.solver.notation.Fit;
import org.puzzlemill.solver.notation.Text;
import org.puzzlemill.solver.sudoku.Boxes;

/** Each of the five grids is a Sudoku. */
@Internal
public final class SamuraiGenre extends DigitGenre<Samurai> {
  /** The row and column at which each grid starts. */
  private static final int[][] CORNERS = {{0, 0}, {0, 12}, {6, 6}, {12, 0}, {12, 12}};

  private static final Pattern SHAPE =
      Pattern.compile(
          "(%1$s{9}%2$s{3}%1$s{9}\n){6}(%1$s{21}\n){3}(%2$s{6}%1$s{9}%2$s{6}\n){3}(%1$s{21}\n){3}(%1$s{9}%2$s{3}%1$s{9}\n){6}"
              .formatted("[\\d.*-]", "[0.*-]"));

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
            ? Layers.of(withOuterCells(record.text()), 1, "the givens").cells()
            : Cells.of(record.text());
    return record.givens(
        Sheet.blank(Samurai.SIDE, Samurai.SIDE),
        cells.stream().map(cell -> Cells.isBlank(cell) ? Sheet.BLANK : cell).toList(),
        9);
  }

  /** A Sudoku of 21 rows has digits above 9, and no gaps of this shape. */
  @Override
  protected Fit fit(String text) {
    List<String> rows =
        text.length() < Samurai.SIDE * Samurai.SIDE ? List.of() : Text.lines(text, Samurai.SIDE);
    String cells =
        rows.stream()
            .map(row -> row.length() > 100 ? "" : row.replace(" ", ""))
            .collect(joining("\n", "", "\n"));
    return SHAPE.matcher(cells).matches() && cells.chars().filter(c -> c > '0').count() > 50
        ? Fit.SURE
        : Fit.NO;
  }

  /** Rows of 18 and of 9 cells have left out those that belong to no grid. */
  private static String withOuterCells(String text) {
    List<List<String>> rows =
        Text.lines(text, Samurai.SIDE + 1).stream().map(Cells::ofRow).toList();
    if (rows.size() != Samurai.SIDE || rows.get(0).size() != 18) {
      return text;
    }
    return rows.stream()
        .map(row -> String.join("", row))
        .map(
            row ->
                row.length() == 18
                    ? row.substring(0, 9) + "..." + row.substring(9)
                    : row.length() == 9 ? "......" + row + "......" : row)
        .collect(joining("\n"));
  }
}
