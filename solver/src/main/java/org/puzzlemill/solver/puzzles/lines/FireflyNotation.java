package org.puzzlemill.solver.puzzles.lines;

import java.util.BitSet;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.puzzlemill.solver.core.Solution;
import org.puzzlemill.solver.engine.lattice.Lattice;
import org.puzzlemill.solver.puzzles.board.Board;
import org.puzzlemill.solver.puzzles.board.BoardNotation;
import org.puzzlemill.solver.puzzles.notation.Cells;
import org.puzzlemill.solver.puzzles.notation.Clues;
import org.puzzlemill.solver.puzzles.notation.Parse;
import org.puzzlemill.solver.puzzles.notation.Source;
import org.puzzlemill.solver.puzzles.notation.Text;

/**
 * janko.at has the fireflies on the corners of its cells. So its size is one less each way, and its
 * solution has the sides of those cells.
 */
final class FireflyNotation extends BoardNotation {
  private static final List<String> SIZES = List.of("size", "row", "col");

  FireflyNotation(Firefly genre) {
    super(genre);
  }

  @Override
  protected Board readRows(Source source) {
    Map<String, String> fields = new HashMap<>(source.fields());
    int rows = Text.lines(source.text(), Lattice.MAX_CELLS + 2).size();
    if (source.field(SIZES).map(Cells::ofField).map(Clues::parse).equals(Optional.of(rows - 1))) {
      SIZES.forEach(
          name ->
              fields.computeIfPresent(
                  name, (any, size) -> "" + (Clues.parse(Cells.ofField(size)) + 1)));
    }
    return super.readRows(source.withFields(fields));
  }

  @Override
  protected Parse parse(Board read, Source source) {
    Parse parse = super.parse(read, source);
    Lattice points = read.lattice();
    return new Parse(
        parse.puzzle(),
        parse.form(),
        text -> {
          List<String> cells = List.of(text.strip().split("\\s++", points.points()));
          boolean hasSides =
              cells.size() > 1
                  && cells.size() == (points.width() - 1) * (points.height() - 1)
                  && cells.stream().allMatch(cell -> cell.matches("-|\\d|1[0-5]"));
          return hasSides ? ofSides(cells, points) : parse.solutions().apply(text);
        });
  }

  /**
   * A cell's number has 8 for its top, 4 for its left, 2 for its bottom and 1 for its right. Either
   * cell at an edge may name it.
   */
  private static Solution ofSides(List<String> cells, Lattice points) {
    int[] bits = {8, 4, 1, 2};
    BitSet lines = new BitSet();
    for (int cell = 0; cell < cells.size(); cell++) {
      int[] sides = points.square(cell % (points.width() - 1), cell / (points.width() - 1));
      for (int at = 0; at < 4; at++) {
        lines.set(
            sides[at],
            lines.get(sides[at]) || (Math.max(0, Clues.parse(cells.get(cell))) & bits[at]) != 0);
      }
    }
    return Solution.ofTruths(points.edges(), lines::get);
  }
}
