package org.puzzlemill.solver.puzzles.variants;

import static java.util.stream.Collectors.joining;

import java.util.List;
import java.util.stream.Stream;
import org.puzzlemill.solver.core.BadInputException;
import org.puzzlemill.solver.engine.lattice.Lattice;
import org.puzzlemill.solver.puzzles.notation.Text;
import org.puzzlemill.solver.puzzles.variants.base.SudokuGrid;

/** One item of ISS's text, such as {@code .Cage~10~R1C1~R1C2}. Givens have the empty type. */
record IssItem(String type, List<String> arguments) {
  static List<IssItem> allIn(String text) {
    return Stream.of(text.replaceAll("[\\s\\h]++", "").split("\\.", 0))
        .filter(item -> !item.isEmpty())
        .map(item -> List.of(item.split("~", -1)))
        .map(
            parts ->
                new IssItem(
                    parts.get(0).equals("Given") ? "" : parts.get(0),
                    parts.subList(1, parts.size())))
        .toList();
  }

  String text() {
    return "." + type + arguments.stream().map(each -> "~" + each).collect(joining());
  }

  BadInputException fault(String cause) {
    return new BadInputException(Text.quote(text()) + " " + cause);
  }

  /** Empty if the item ends before it. */
  String argument(int at) {
    return at < arguments.size() ? arguments.get(at) : "";
  }

  int number(int at) {
    return number(argument(at));
  }

  int number(String text) {
    if (!Text.isDigits(text) || text.length() > 6) {
      throw fault("has " + Text.quote(text) + " where a number from 0 to 999999 was expected");
    }
    return Integer.parseInt(text);
  }

  int signedNumber(String text) {
    return text.startsWith("-") ? -number(text.substring(1)) : number(text);
  }

  /** The arguments from one on. */
  int[] cells(int from, SudokuGrid grid) {
    if (arguments.size() <= from) {
      throw fault("has no cells");
    }
    return arguments.stream().skip(from).mapToInt(id -> cell(id, grid)).toArray();
  }

  int cell(String id, SudokuGrid grid) {
    boolean isId =
        id.length() == 4 && "Rr".indexOf(id.charAt(0)) >= 0 && "Cc".indexOf(id.charAt(2)) >= 0;
    int cell =
        isId
            ? grid.lattice()
                .point(Character.digit(id.charAt(3), 17) - 1, Character.digit(id.charAt(1), 17) - 1)
            : Lattice.NONE;
    if (cell == Lattice.NONE) {
      throw fault(
          "has %s, which is no cell of a board of %sx%2$s".formatted(Text.quote(id), grid.size()));
    }
    return cell;
  }

  /** The row R3 or the column C3, from its start or from its end. */
  int[] line(int at, boolean isFromStart, SudokuGrid grid) {
    String id = argument(at);
    boolean isRow = id.matches("[Rr].*");
    int first = cell(isRow ? id + "C1" : "R1" + id, grid);
    int[] line = grid.line(first, isRow ? 1 : 0, isRow ? 0 : 1);
    return isFromStart ? line : grid.line(line[line.length - 1], isRow ? -1 : 0, isRow ? 0 : -1);
  }
}
