package org.puzzlemill.solver.puzzles.board;

import static java.util.Objects.requireNonNull;
import static java.util.stream.Collectors.joining;
import static java.util.stream.Collectors.toCollection;

import java.util.ArrayList;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import org.puzzlemill.solver.core.BadInputException;
import org.puzzlemill.solver.engine.lattice.Direction;
import org.puzzlemill.solver.puzzles.notation.Cells;
import org.puzzlemill.solver.puzzles.notation.Text;

/** A grid with its margins around it, as people type it. */
final class Frame {
  private final List<List<String>> rows;
  private final Statements statements;

  private Frame(List<String> lines, Statements statements) {
    this.statements = statements;
    rows =
        lines.stream()
            .filter(line -> !line.matches("[-=+|\\u2500-\\u257F]{4,}|[ ]*"))
            .<List<String>>map(
                line ->
                    new ArrayList<>(
                        List.of(
                            line.replaceAll("[|\\u2500-\\u257F]", " ")
                                .strip()
                                .split("[\\s,;]++", 0))))
            .collect(toCollection(ArrayList::new));
  }

  /** Notes the margins, and returns the lines of the grid within them. */
  static List<String> open(List<String> lines, Statements statements) {
    Frame frame = new Frame(lines, statements);
    List<Statement> margins = statements.margins();
    if (frame.rows.size() < 3
        || margins.stream().map(Statement::side).distinct().count() < margins.size()) {
      throw missing(margins);
    }
    if (margins.size() == 4) {
      frame.cut(List.of(Direction.UP, Direction.DOWN), List.of(Direction.LEFT, Direction.RIGHT));
    } else {
      List<List<String>> middle = frame.rows.subList(1, frame.rows.size() - 1);
      frame.cut(
          List.of(
              numbered(
                  Direction.UP, frame.rows.get(0), frame.rows.get(frame.rows.size() - 1), margins)),
          List.of(
              numbered(
                  Direction.LEFT,
                  middle.stream().map(row -> row.get(0)).toList(),
                  middle.stream().map(row -> row.get(row.size() - 1)).toList(),
                  margins)));
    }
    return frame.rows.stream().map(row -> String.join(" ", row)).toList();
  }

  private static BadInputException missing(List<Statement> margins) {
    return new BadInputException(
        "the margins cannot be found: write the size and then a line for each of the %s; or name them, as in 'Top: 1 2 - 3'; or put them around the grid"
            .formatted(margins.stream().map(Statement::words).collect(joining(", "))));
  }

  /** Of two opposite sides, the margin is on the one that has more numbers. */
  private static Direction numbered(
      Direction first, List<String> atFirst, List<String> atOther, List<Statement> margins) {
    long surplus =
        atFirst.stream().filter(Text::isDigits).count()
            - atOther.stream().filter(Text::isDigits).count();
    if (surplus == 0) {
      throw missing(margins);
    }
    return surplus > 0 ? first : first.opposite();
  }

  private void cut(List<Direction> across, List<Direction> beside) {
    Map<Direction, List<String>> margins = new EnumMap<>(Direction.class);
    across.forEach(
        side -> margins.put(side, rows.remove(side == Direction.UP ? 0 : rows.size() - 1)));
    int width = Cells.widthOf(rows) - beside.size();
    if (width < 1) {
      throw missing(statements.margins());
    }
    for (Direction side : beside) {
      for (List<String> line :
          margins.values().stream().filter(line -> line.size() > width).toList()) {
        if (Text.isDigits(removeEnd(line, side).replace("0", ""))) {
          throw missing(statements.margins());
        }
      }
    }
    beside.forEach(
        side -> margins.put(side, rows.stream().map(row -> removeEnd(row, side)).toList()));
    for (Statement statement : statements.margins()) {
      Direction side = statement.side().orElseThrow();
      statements.put(
          statement,
          requireNonNull(margins.get(margins.containsKey(side) ? side : side.opposite())));
    }
  }

  private static String removeEnd(List<String> row, Direction side) {
    return row.remove(side == Direction.LEFT ? 0 : row.size() - 1);
  }
}
