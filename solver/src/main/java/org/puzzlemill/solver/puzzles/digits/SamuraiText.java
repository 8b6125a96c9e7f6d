package org.puzzlemill.solver.puzzles.digits;

import static java.util.stream.Collectors.joining;

import java.util.List;
import java.util.regex.Pattern;
import org.puzzlemill.solver.puzzles.board.Layer;
import org.puzzlemill.solver.puzzles.notation.Cells;
import org.puzzlemill.solver.puzzles.notation.Fit;
import org.puzzlemill.solver.puzzles.notation.Text;

/** A Samurai as rows of cells. */
final class SamuraiText {
  private static final int SIDE = 21;
  private static final Pattern SHAPE =
      Pattern.compile(
          "(%1$s{9}%2$s{3}%1$s{9}\n){6}(%1$s{21}\n){3}(%2$s{6}%1$s{9}%2$s{6}\n){3}(%1$s{21}\n){3}(%1$s{9}%2$s{3}%1$s{9}\n){6}"
              .formatted("[\\d.*-]", "[0.*-]"));

  private SamuraiText() {}

  static List<String> cells(String text) {
    List<String> cells =
        text.contains("\n")
            ? StackedGrids.of(withOuterCells(text), 1, "the givens").cells()
            : Cells.of(text);
    return cells.stream().map(cell -> Cells.isBlank(cell) ? Layer.BLANK : cell).toList();
  }

  /** A Sudoku of 21 rows has digits above 9, and no gaps of this shape. */
  static Fit fit(String text) {
    List<String> rows = text.length() < SIDE * SIDE ? List.of() : Text.lines(text, SIDE);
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
    List<List<String>> rows = Text.lines(text, SIDE + 1).stream().map(Cells::ofRow).toList();
    if (rows.size() != SIDE || rows.get(0).size() != 18) {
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
