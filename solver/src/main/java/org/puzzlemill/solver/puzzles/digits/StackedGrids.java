package org.puzzlemill.solver.puzzles.digits;

import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.puzzlemill.solver.core.BadInputException;
import org.puzzlemill.solver.engine.lattice.Lattice;
import org.puzzlemill.solver.puzzles.board.Layer;
import org.puzzlemill.solver.puzzles.notation.BoardText;
import org.puzzlemill.solver.puzzles.notation.Cells;
import org.puzzlemill.solver.puzzles.notation.Clues;
import org.puzzlemill.solver.puzzles.notation.Text;
import org.puzzlemill.solver.puzzles.notation.TextGrid;

/** Grids of one shape above each other, under a line with their rows and columns or bare. */
final class StackedGrids {
  private static final Pattern SPACE = Pattern.compile("[\\s\\p{Z}]++");

  private StackedGrids() {}

  /** Exactly this many grids, which hold what the words say. */
  static TextGrid of(String text, int count, String contents) {
    List<List<String>> rows = rows(text, count * Lattice.MAX_CELLS + 2, isHeaded(text));
    int width = Cells.widthOf(rows);
    List<String> first = Text.lines(text, 1);
    Matcher size = BoardText.SIZE.matcher(first.isEmpty() ? "" : first.get(0));
    int height = rows.size() / count;
    boolean fitsSize =
        !isHeaded(text)
            || (size.matches()
                && List.of(height + " " + width, width + " " + height)
                    .contains(size.group(1) + " " + size.group(2)));
    if (rows.size() % count != 0 || !fitsSize || rows.size() < 2) {
      String found = rows.size() == 1 ? "1 row" : rows.size() + " rows";
      throw new BadInputException(
          "found %s of %s cells, where the text should have %s%s"
              .formatted(
                  found, width, contents, fitsSize ? "" : ", in the size of its first line"));
    }
    return new TextGrid(
        Lattice.ofBoard(width, height), blanked(rows.stream().flatMap(List::stream).toList()));
  }

  /** The cells of as many rows as a board has. Stored solutions may have anything below them. */
  static List<String> first(String text, int height) {
    int most = height + 1;
    return rows(text, most, isHeaded(text) && Text.lines(text, most).size() == most).stream()
        .limit(height)
        .flatMap(List::stream)
        .toList();
  }

  /** Above rows of two cells, two numbers are a size only if they say so. */
  private static boolean isHeaded(String text) {
    List<String> lines = Text.lines(text, 2);
    return lines.size() == 2
        && BoardText.SIZE.matcher(lines.get(0)).matches()
        && (SPACE.split(lines.get(1), 0).length != 2 || lines.get(0).matches("\\d+\\D+2"));
  }

  private static List<List<String>> rows(String text, int most, boolean isHeaded) {
    List<String> lines =
        Text.lines(text, most).stream()
            .skip(isHeaded ? 1 : 0)
            .takeWhile(line -> !line.matches("\\[\\w+]"))
            .toList();
    if (lines.stream().mapToLong(String::length).sum() > 40L * Lattice.MAX_CELLS) {
      throw new BadInputException("the board is over the limit of 10,000 cells");
    }
    return lines.stream()
        .map(
            line ->
                SPACE.matcher(line).find() ? List.of(SPACE.split(line, 0)) : Text.characters(line))
        .toList();
  }

  /** With {@link Layer#BLANK} for a dash. A 0 may be a label, and stays. */
  static List<String> blanked(List<String> cells) {
    return cells.stream().map(cell -> Clues.isDash(cell) ? Layer.BLANK : cell).toList();
  }
}
