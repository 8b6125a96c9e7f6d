package org.puzzlemill.solver.puzzles.digits;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.regex.MatchResult;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.puzzlemill.solver.core.BadInputException;
import org.puzzlemill.solver.engine.lattice.Lattice;
import org.puzzlemill.solver.puzzles.board.Board;
import org.puzzlemill.solver.puzzles.board.Layer;
import org.puzzlemill.solver.puzzles.notation.Text;
import org.puzzlemill.solver.puzzles.notation.TextGrid;
import org.puzzlemill.solver.puzzles.notation.Value;
import org.puzzlemill.solver.sudoku.Boxes;

/**
 * A list of cages or regions that each name their cells: {@code [{"cells": [[0, 0], [0, 1]], "sum":
 * 3}, ...]}. A cell is a row and a column, a number, or r1c1. Whether they count from 0 or 1 must
 * show at an edge of the board.
 */
public final class CellLists {
  private static final Pattern NAME = Pattern.compile("(?i)r(\\d{1,3})c(\\d{1,3})");
  private static final Set<String> CELLS =
      Set.of("cell", "coord", "coordinate", "position", "square", "indice", "rect");
  private static final Set<String> TARGETS =
      Set.of("sum", "total", "target", "value", "result", "clue");
  private static final Set<String> OPERATORS = Set.of("op", "operator", "operation");
  private static final Set<String> IDLE =
      Set.of("id", "cageid", "name", "label", "color", "colour", "style");
  private static final Map<String, String> SIGNS =
      Map.of(
          "add", "+", "sum", "+", "plu", "+", "sub", "-", "min", "-", "dif", "-", "mul", "x", "pro",
          "x", "div", "/", "quo", "/");

  private final List<Group> groups;

  /** A cell as it is written. One that is a single number has no row. */
  private record Place(int row, int column, boolean hasRow, boolean isName) {}

  private record Group(List<Place> cells, String clue) {}

  CellLists(Value list) {
    groups = members(list).map(CellLists::group).toList();
  }

  /** The elements of a list that passes {@link #areIn}. */
  private static Stream<Value.Members> members(Value list) {
    return ((Value.Sequence) list).values().stream().map(Value.Members.class::cast);
  }

  public static boolean areIn(Value value) {
    return value instanceof Value.Sequence list
        && !list.values().isEmpty()
        && list.values().stream().allMatch(Value.Members.class::isInstance);
  }

  /** Whether every element has cells and a clue. */
  public static boolean areCages(Value value) {
    return areIn(value)
        && members(value).allMatch(group -> has(group, CELLS) && has(group, TARGETS));
  }

  public static boolean haveOperators(Value value) {
    return areIn(value) && members(value).anyMatch(group -> has(group, OPERATORS));
  }

  private static boolean has(Value.Members group, Set<String> names) {
    return group.names().stream().map(Text::plain).anyMatch(names::contains);
  }

  /** The side of the square that the list covers. */
  int side() {
    int cells = groups.stream().mapToInt(group -> group.cells.size()).sum();
    int side = (int) Math.sqrt(cells);
    if (side * side != cells) {
      throw new BadInputException(
          "the record has no grid, and its cages have " + cells + " cells, which make no square");
    }
    return side;
  }

  private static Group group(Value.Members members) {
    List<Place> cells = List.of();
    String target = "";
    String operator = "";
    for (int at = 0; at < members.names().size(); at++) {
      String name = Text.plain(members.names().get(at));
      Value value = members.values().get(at);
      String text =
          value instanceof Value.Scalar scalar
              ? scalar.text().strip().replaceFirst("(?<=\\d)\\.0++$", "")
              : "?";
      if (CELLS.contains(name) && cells.isEmpty()) {
        cells = name.equals("rect") ? rectangle(value) : places(value);
      } else if (TARGETS.contains(name) && target.isEmpty()) {
        target = text + (name.equals("sum") && !text.isEmpty() ? "+" : "");
      } else if (OPERATORS.contains(name) && operator.isEmpty()) {
        String start = text.substring(0, Math.min(3, text.length())).toLowerCase(Locale.ROOT);
        operator = text.matches("none|=|given") ? "" : SIGNS.getOrDefault(start, text);
      } else if (!IDLE.contains(name)) {
        String field = members.names().get(at);
        throw BadInputException.unsupported(
            field, "a cage or region has " + Text.quote(field) + ", which is not supported");
      }
    }
    if (cells.isEmpty()) {
      throw notCells();
    }
    return new Group(cells, target.endsWith(operator) ? target : target + operator);
  }

  private static List<Place> places(Value cells) {
    if (cells instanceof Value.Scalar names) {
      return NAME.matcher(names.text()).results().map(CellLists::named).toList();
    }
    return cells instanceof Value.Sequence list
        ? list.values().stream().map(CellLists::place).toList()
        : List.of();
  }

  private static Place named(MatchResult name) {
    return new Place(Integer.parseInt(name.group(1)), Integer.parseInt(name.group(2)), true, true);
  }

  private static Place place(Value cell) {
    if (cell instanceof Value.Scalar scalar) {
      Matcher name = NAME.matcher(scalar.text());
      return name.matches() ? named(name) : new Place(0, number(cell), false, false);
    }
    List<Value> two =
        cell instanceof Value.Sequence pair ? pair.values() : ((Value.Members) cell).values();
    if (two.size() != 2) {
      throw notCells();
    }
    boolean isColumnFirst =
        cell instanceof Value.Members named && named.names().get(0).matches("(?i)x|c|col|column");
    int row = isColumnFirst ? 1 : 0;
    return new Place(number(two.get(row)), number(two.get(1 - row)), true, false);
  }

  private static int number(Value value) {
    if (value instanceof Value.Scalar scalar && scalar.text().matches("-?\\d{1,6}(\\.0*+)?")) {
      return (int) Double.parseDouble(scalar.text());
    }
    throw notCells();
  }

  private static BadInputException notCells() {
    return new BadInputException(
        "the cells of a cage or region are not rows and columns, numbers, or names such as r1c1");
  }

  /** From its first row and column to its last. */
  private static List<Place> rectangle(Value corners) {
    int[] ends =
        corners instanceof Value.Sequence list
            ? list.values().stream().mapToInt(CellLists::number).toArray()
            : new int[0];
    if (ends.length != 4 || IntStream.of(ends).anyMatch(end -> end < 0 || end > Boxes.MAX_SIZE)) {
      throw new BadInputException("a cage or region is no rectangle on the board");
    }
    List<Place> places = new ArrayList<>();
    for (int row = ends[0]; row <= ends[2]; row++) {
      for (int column = ends[1]; column <= ends[3]; column++) {
        places.add(new Place(row, column, true, false));
      }
    }
    return places;
  }

  /** What the first row, column or cell is called. */
  private int base(Lattice grid) {
    boolean hasZero = false;
    boolean hasTop = false;
    for (Place cell : groups.stream().flatMap(group -> group.cells.stream()).toList()) {
      int top = cell.hasRow ? grid.width() : grid.points();
      hasZero |= cell.column == 0 || (cell.hasRow && cell.row == 0);
      hasTop |= cell.isName || Math.max(cell.row, cell.column) == top;
    }
    if (!hasZero && !hasTop) {
      throw new BadInputException(
          "the list does not show whether its cells count from 0 or from 1");
    }
    return hasZero ? 0 : 1;
  }

  /** The board with these as its cages. */
  Board cages(Board board) {
    TextGrid grids = labelsAndClues(board.lattice());
    return DigitRecord.withCages(board, grids.layer(0).cells(), grids.layer(1).cells());
  }

  private TextGrid labelsAndClues(Lattice grid) {
    List<String> labels = new ArrayList<>(Collections.nCopies(grid.points(), Layer.BLANK));
    List<String> clues = new ArrayList<>(labels);
    int base = base(grid);
    for (int number = 0; number < groups.size(); number++) {
      Group group = groups.get(number);
      for (Place place : group.cells) {
        int row = place.hasRow ? place.row - base : 0;
        int column = place.column - base;
        int cell = row * grid.width() + column;
        if (row < 0
            || column < 0
            || cell >= grid.points()
            || (place.hasRow && column >= grid.width())) {
          String written = (place.hasRow ? place.row + ", " : "") + place.column;
          throw new BadInputException("the cell [" + written + "] is outside the board");
        }
        if (!labels.set(cell, "" + number).equals(Layer.BLANK)) {
          throw new BadInputException(
              grid.name(cell) + " is listed twice among the cages or regions");
        }
        if (place.equals(group.cells.get(0)) && !group.clue.isEmpty()) {
          clues.set(cell, group.clue);
        }
      }
    }
    return new TextGrid(grid, Stream.concat(labels.stream(), clues.stream()).toList());
  }

  /** Each cell's label. */
  List<String> regions(Board board) {
    if (groups.stream().anyMatch(group -> !group.clue.isEmpty())) {
      throw BadInputException.unsupported(
          "region sums", "a region has a sum, which is not supported");
    }
    return labelsAndClues(board.lattice()).layer(0).cells();
  }
}
