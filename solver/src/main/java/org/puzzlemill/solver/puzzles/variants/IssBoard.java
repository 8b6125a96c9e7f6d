package org.puzzlemill.solver.puzzles.variants;

import java.util.List;
import java.util.stream.Stream;
import org.puzzlemill.solver.core.BadInputException;
import org.puzzlemill.solver.puzzles.layers.Rooms;
import org.puzzlemill.solver.puzzles.notation.Text;
import org.puzzlemill.solver.puzzles.variants.base.SudokuGrid;

/** The size and the regions that ISS's items state. */
final class IssBoard {
  private IssBoard() {}

  /** A jigsaw's pieces are the regions only where the boxes are gone. */
  static SudokuGrid of(List<IssItem> items) {
    int size = size(items);
    if (named(items, "RegionSize").anyMatch(item -> item.number(0) != size)) {
      throw unsupported("RegionSize");
    }
    return hasBoxes(items, size) ? SudokuGrid.usual(size) : pieces(items, size);
  }

  /** The pieces of a jigsaw that has its boxes too. */
  static List<int[]> extraRegions(List<IssItem> items, int size) {
    return hasBoxes(items, size) ? Rooms.cells(pieces(items, size).regions()) : List.of();
  }

  static boolean has(List<IssItem> items, String type) {
    return named(items, type).findAny().isPresent();
  }

  static BadInputException unsupported(String type) {
    return BadInputException.unsupported(
        type, "ISS's " + Text.quote(type) + " is not among the constraints that are supported");
  }

  private static Stream<IssItem> named(List<IssItem> items, String type) {
    return items.stream().filter(item -> item.type().equals(type));
  }

  private static boolean hasBoxes(List<IssItem> items, int size) {
    return !has(items, "NoBoxes") && SudokuGrid.boxRows(size) > 1;
  }

  private static int size(List<IssItem> items) {
    int[] sizes = named(items, "Shape").mapToInt(IssBoard::size).distinct().toArray();
    if (sizes.length > 1) {
      throw new BadInputException(
          "the text has boards of two sizes, " + sizes[0] + " and " + sizes[1]);
    }
    return sizes.length == 0 ? 9 : sizes[0];
  }

  private static int size(IssItem shape) {
    String[] sides =
        shape.arguments().isEmpty() ? new String[] {"9", "9"} : shape.argument(0).split("x", -1);
    if (sides.length != 2) {
      throw shape.fault("has no size such as 9x9");
    }
    int size = shape.number(sides[0]);
    if (shape.number(sides[1]) != size
        || shape.arguments().size() > 2
        || !List.of("", "" + size, "1-" + size).contains(shape.argument(1))) {
      throw BadInputException.unsupported(
          "Shape",
          Text.quote(shape.text())
              + " is not supported: a board must be square, with the digits from 1 to its size");
    }
    return size;
  }

  /** One label may stand for the cells that are in no piece. */
  private static SudokuGrid pieces(List<IssItem> items, int size) {
    SudokuGrid latin = SudokuGrid.latin(size);
    List<IssItem> jigsaws = named(items, "Jigsaw").distinct().toList();
    if (jigsaws.isEmpty()) {
      return latin;
    } else if (jigsaws.size() > 1) {
      throw BadInputException.unsupported(
          "Jigsaw", "several jigsaws on one board are not supported");
    }
    IssItem jigsaw = jigsaws.get(0);
    String layout = jigsaw.argument(Math.max(0, jigsaw.arguments().size() - 1));
    if (layout.length() != size * size) {
      throw jigsaw.fault("has " + layout.length() + " cells, where the board has " + size * size);
    }
    int[] others =
        layout
            .chars()
            .distinct()
            .filter(label -> layout.chars().filter(other -> other == label).count() != size)
            .toArray();
    if (others.length > 1) {
      throw jigsaw.fault("has pieces that do not have " + size + " cells");
    }
    return new SudokuGrid(
        size,
        layout
            .chars()
            .map(label -> others.length == 1 && label == others[0] ? -1 : label)
            .toArray());
  }
}
