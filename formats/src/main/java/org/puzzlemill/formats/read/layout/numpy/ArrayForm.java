package org.puzzlemill.formats.read.layout.numpy;

import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.puzzlemill.solver.puzzles.notation.Value.Scalar;
import org.puzzlemill.solver.puzzles.notation.Value.Sort;

/** What an array's shape says of its records. Values are looked at only where two forms fit. */
enum ArrayForm {
  /** No axis: one value. */
  CONSTANT(null),
  /** The whole array is one record. */
  LONE(null),
  /** The first axis counts records. */
  ROWS(null),
  /** The first axis counts records, and the second their fields. */
  FIELDS(null),
  BOARD_OR_ROWS("may be one board or a puzzle in each row; save it as (puzzles, rows, columns)"),
  ONE_HOT_OR_ROWS("holds only 0 and 1, and may be one grid in one-hot form; save its digits"),
  ONE_HOT("looks one-hot, or has its puzzles on another axis; save it as (puzzles, rows, columns)"),
  HOLLOW("has rows without elements");

  private static final int MAX_FIELDS = 3;
  private static final int MAX_CELL_LENGTH = 2;

  /** A longer axis of a row is a flat grid, or counts puzzles. */
  private static final int MAX_SIDE = 64;

  /** Nine planes of 81 cells, and also a flat grid of 27 by 27. */
  private static final int FLAT_ONE_HOT = 729;

  /** Why an array of this form is refused, as what follows its shape in a sentence. */
  final @Nullable String refusal;

  ArrayForm(@Nullable String refusal) {
    this.refusal = refusal;
  }

  boolean hasRows() {
    return this == ROWS || this == FIELDS;
  }

  /** The form where another array of the file has as many records as this one has rows. */
  ArrayForm besideRows() {
    return this == LONE || this == BOARD_OR_ROWS || this == ONE_HOT_OR_ROWS ? ROWS : this;
  }

  /** The shape without the later axes of length 1, such as an image's one channel. */
  static List<Long> axes(Header header) {
    List<Long> axes = new ArrayList<>();
    for (long length : header.shape()) {
      if (length != 1 || axes.isEmpty()) {
        axes.add(length);
      }
    }
    return axes;
  }

  static ArrayForm of(Array array) throws IOException {
    List<Long> axes = axes(array.header);
    if (axes.isEmpty()) {
      return CONSTANT;
    } else if (axes.subList(1, axes.size()).contains(0L)) {
      return HOLLOW;
    } else if (axes.get(0) == 0) {
      return ROWS;
    }
    Dtype type = array.header.type();
    boolean holdsCells = !type.isText() || type.length() <= MAX_CELL_LENGTH;
    return switch (axes.size()) {
      case 1 -> holdsCells ? LONE : ROWS;
      case 2 -> ofTwo(array, holdsCells, axes.get(0), axes.get(1));
      case 3 -> ofThree(array, holdsCells, axes.get(0), axes.get(1), axes.get(2));
      case 4 -> axes.get(1) <= MAX_FIELDS && isBoard(axes.get(2), axes.get(3)) ? FIELDS : ONE_HOT;
      default -> ONE_HOT;
    };
  }

  private static ArrayForm ofTwo(Array array, boolean holdsCells, long rows, long columns)
      throws IOException {
    if (!holdsCells && columns <= MAX_FIELDS) {
      return FIELDS;
    } else if (rows == columns && columns <= MAX_SIDE) {
      return ofSquare(array.preview(), columns);
    } else if (columns == FLAT_ONE_HOT) {
      return ONE_HOT;
    }
    return !holdsCells || isFlatGrid(columns) ? ROWS : BOARD_OR_ROWS;
  }

  /** Sixteen rows of 16 are one grid if they hold a digit that a flat 4 by 4 cannot. */
  private static ArrayForm ofSquare(List<Scalar> all, long side) {
    if (all.isEmpty() || all.stream().anyMatch(ArrayForm::isLine)) {
      return ROWS;
    }
    return isFlatGrid(side) && largest(all) <= root(side) ? BOARD_OR_ROWS : LONE;
  }

  private static ArrayForm ofThree(
      Array array, boolean holdsCells, long count, long rows, long columns) throws IOException {
    if (rows <= MAX_FIELDS && (!holdsCells || isFlatGrid(columns))) {
      return FIELDS;
    } else if (!isBoard(rows, columns)) {
      return ONE_HOT;
    }
    boolean mayBePlanes =
        (rows == columns && arePlanes(count, rows)) || (count == rows && arePlanes(columns, rows));
    return mayBePlanes && largest(array.preview()) <= 1 ? ONE_HOT_OR_ROWS : ROWS;
  }

  private static boolean isBoard(long rows, long columns) {
    return rows == columns
        || !(Math.max(rows, columns) > MAX_SIDE
            || (isFlatGrid(rows) && arePlanes(columns, root(rows)))
            || (isFlatGrid(columns) && arePlanes(rows, root(columns))));
  }

  /** A one-hot grid has a plane for each digit, and maybe one for the blanks. */
  private static boolean arePlanes(long count, long side) {
    return count == side || count == side + 1;
  }

  private static boolean isFlatGrid(long length) {
    return length >= 16 && root(length) * root(length) == length;
  }

  private static long root(long number) {
    return Math.round(Math.sqrt((double) number));
  }

  private static boolean isLine(Scalar value) {
    return value.sort() == Sort.TEXT && value.text().length() > MAX_CELL_LENGTH;
  }

  private static long largest(List<Scalar> all) {
    return all.stream().mapToLong(ArrayForm::digit).max().orElse(Long.MAX_VALUE);
  }

  /** A letter counts from 10, and whatever is no digit as 0. */
  private static long digit(Scalar cell) {
    String text = cell.text();
    if (text.length() == 1) {
      return Math.max(0, Character.digit(text.charAt(0), Character.MAX_RADIX));
    }
    return text.matches("\\d{2,18}") ? Long.parseLong(text) : 0;
  }
}
