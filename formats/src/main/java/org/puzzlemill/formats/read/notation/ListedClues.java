package org.puzzlemill.formats.read.notation;

import static java.util.Objects.requireNonNullElse;
import static java.util.stream.Collectors.joining;

import java.util.List;
import java.util.Optional;
import java.util.function.IntFunction;
import java.util.function.Predicate;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import org.puzzlemill.solver.core.BadInputException;
import org.puzzlemill.solver.engine.lattice.Lattice;
import org.puzzlemill.solver.puzzles.notation.Cells;
import org.puzzlemill.solver.puzzles.notation.Clues;
import org.puzzlemill.solver.puzzles.notation.Text;
import org.puzzlemill.solver.puzzles.notation.Value;

/** Puzzles that a record states by lists of clues, and by no grid. */
public final class ListedClues {
  private static final Pattern ROWS =
      Pattern.compile("(row|horizontal)(s?(clue|hint|run|constraint))?|(clue|hint)s?row");
  private static final Pattern COLUMNS =
      Pattern.compile(
          "(col|column|vertical)(s?(clue|hint|run|constraint))?|(clue|hint)s?col(umn)?");
  private static final Pattern HEIGHT = Pattern.compile("(n|num)?row|height|(grid|board)?size");
  private static final Pattern WIDTH = Pattern.compile("(n|num)?col(umn)?|width|(grid|board)?size");

  private static final Pattern CLUES = Pattern.compile("(?!solution|answer|move|step).*");

  /** A board's text, and the positions of the fields that it was made from. */
  public record Board(String text, List<Integer> fields, boolean isNonogram) {}

  private ListedClues() {}

  /**
   * From a record's fields under their plain names: a Nonogram's runs, or clues with their rows and
   * columns.
   */
  public static Optional<Board> of(List<String> names, List<Value> values) {
    int rows = find(names, values, ROWS, ListedClues::areRuns);
    int columns = find(names, values, COLUMNS, ListedClues::areRuns);
    if (rows >= 0 && columns >= 0 && !areOneGrid(values.get(rows), values.get(columns))) {
      String board = RunLists.board(runs(values.get(rows)), runs(values.get(columns)));
      return Optional.of(new Board(board, List.of(rows, columns), true));
    }
    int clues = find(names, values, CLUES, ListedClues::arePlaced);
    int height = find(names, values, HEIGHT, size -> number(size) > 0);
    int width = find(names, values, WIDTH, size -> number(size) > 0);
    if (clues < 0 || height < 0 || width < 0) {
      return Optional.empty();
    }
    List<Value> placed = Values.parts(values.get(clues));
    String board = grid(placed, number(values.get(width)), number(values.get(height)));
    return Optional.of(new Board(board, List.of(clues, height, width), false));
  }

  /** A quick test of a record's plain names. */
  public static boolean mayBeIn(List<String> names) {
    return names.stream()
        .anyMatch(name -> ROWS.matcher(name).matches() || HEIGHT.matcher(name).matches());
  }

  /** Whether a record's own fields are such lists. */
  public static boolean areIn(Value.Members record) {
    List<String> names = record.names().stream().map(Text::plain).toList();
    return (find(names, record.values(), ROWS, ListedClues::areRuns) >= 0
            && find(names, record.values(), COLUMNS, ListedClues::areRuns) >= 0)
        || (record.values().stream().anyMatch(ListedClues::arePlaced)
            && find(names, record.values(), WIDTH, size -> number(size) > 0) >= 0);
  }

  private static int find(
      List<String> names, List<Value> values, Pattern name, Predicate<Value> test) {
    return IntStream.range(0, names.size())
        .filter(at -> test.test(values.get(at)) && name.matcher(names.get(at)).matches())
        .findFirst()
        .orElse(-1);
  }

  private static int number(Value value) {
    return value instanceof Value.Scalar scalar
        ? Clues.parse(scalar.text().replaceFirst("\\.0++$", ""))
        : Clues.UNREADABLE;
  }

  /** The rows and columns of a full grid have a number for each cell, which runs never have. */
  private static boolean areOneGrid(Value rows, Value columns) {
    long cells = (long) runs(rows).size() * runs(columns).size();
    return cells > 4 && Values.leaves(rows).count() == cells;
  }

  /** Lists of numbers, in which a 0 stands only alone. */
  private static boolean areRuns(Value value) {
    return Values.isListOf(value, ListedClues::isLineOfRuns) && !Values.parts(value).isEmpty();
  }

  private static boolean isLineOfRuns(Value line) {
    int least = Values.parts(line).size() > 1 ? 1 : 0;
    return Values.isListOf(line, run -> number(run) >= least);
  }

  private static List<String> runs(Value lines) {
    return Values.parts(lines).stream()
        .map(line -> Values.parts(line).stream().map(run -> "" + number(run)).collect(joining(" ")))
        .toList();
  }

  private static boolean arePlaced(Value value) {
    return Values.isListOf(value, ListedClues::isPlaced) && !Values.parts(value).isEmpty();
  }

  private static boolean isPlaced(Value clue) {
    return Values.parts(clue).size() == 3
        && row(clue) >= 0
        && column(clue) >= 0
        && text(clue).isPresent();
  }

  private static int row(Value clue) {
    return number(Values.member(clue, "row", "r", "y").orElse(Value.MISSING));
  }

  private static int column(Value clue) {
    return number(Values.member(clue, "col", "column", "c", "x").orElse(Value.MISSING));
  }

  private static Optional<String> text(Value clue) {
    return Values.member(clue, "value", "val", "number", "num", "clue", "digit", "area")
        .map(Values::text)
        .map(Cells::ofField);
  }

  private static String grid(List<Value> clues, int width, int height) {
    Lattice.checkBoard(width, height);
    Lattice board = new Lattice(width, height);
    boolean hasZero = clues.stream().anyMatch(clue -> row(clue) == 0 || column(clue) == 0);
    if (!hasZero
        && clues.stream().noneMatch(clue -> row(clue) == height || column(clue) == width)) {
      throw new BadInputException(
          "the list of clues does not show whether its cells count from 0 or from 1");
    }
    String[] cells = new String[board.points()];
    for (Value clue : clues) {
      int cell = board.point(column(clue) - (hasZero ? 0 : 1), row(clue) - (hasZero ? 0 : 1));
      if (cell == Lattice.NONE || cells[cell] != null) {
        throw new BadInputException(
            "the clue %s is outside the board, or shares its cell"
                .formatted(Text.quote(Values.json(clue))));
      }
      cells[cell] = text(clue).orElseThrow();
    }
    return boardText(width, height, cell -> requireNonNullElse(cells[cell], "-"));
  }

  /** A line with the height and the width, and then the rows of cells. */
  static String boardText(int width, int height, IntFunction<String> cells) {
    return IntStream.range(0, width * height)
        .mapToObj(cell -> (cell % width == 0 ? "\n" : " ") + cells.apply(cell))
        .collect(joining("", height + " " + width, ""));
  }
}
