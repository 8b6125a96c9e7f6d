package org.puzzlemill.formats.read.layout.classic;

import org.puzzlemill.formats.read.layout.ColumnRoles;
import org.puzzlemill.solver.batch.block.ByteList;

/**
 * The short cut for a row with a 9×9 puzzle that has all of the table's fields. It declines quotes
 * other than one pair around a field, and labels that are not plain ASCII.
 */
public final class ClassicRow extends ClassicFields {
  private final char separator;
  private final ColumnRoles roles;
  private final boolean[] isLabel;

  // The current field, without its quotes and padding.
  private int from;
  private int to;

  public ClassicRow(char separator, int columns, ColumnRoles roles) {
    this.separator = separator;
    this.roles = roles;
    isLabel = new boolean[columns];
    roles.labels().forEach(column -> isLabel[column] = true);
  }

  /** Says whether the record now holds this row. */
  public boolean read(byte[] text, int start, int end) {
    clear();
    int at = start - 1;
    for (int column = 0; column < isLabel.length; column++) {
      if (at == end) {
        return false;
      }
      int first = at + 1;
      boolean isGrid = endsField(text, first + GRID, end) && readGrid(column, text, first);
      at = isGrid ? first + GRID : delimit(text, first, end);
      if (at < 0 || !(isGrid || readField(column, text))) {
        return false;
      }
    }
    return at == end;
  }

  private boolean endsField(byte[] text, int at, int end) {
    return at == end || (at < end && text[at] == separator);
  }

  private boolean readGrid(int column, byte[] text, int start) {
    return column == roles.puzzle()
        ? readGivens(text, start)
        : column == roles.solution() && readSolution(text, start);
  }

  /** Finds the field that starts here. Returns where it ends, or -1 to decline. */
  private int delimit(byte[] text, int start, int end) {
    boolean isQuoted = start < end && text[start] == '"';
    from = isQuoted ? start + 1 : start;
    to = from;
    while (to < end && text[to] != '"' && (isQuoted || text[to] != separator)) {
      to++;
    }
    int after = isQuoted ? to + 1 : to;
    while (from < to && text[from] == ' ') {
      from++;
    }
    while (from < to && text[to - 1] == ' ') {
      to--;
    }
    return endsField(text, after, end) ? after : -1;
  }

  private boolean readField(int column, byte[] text) {
    if (column != roles.puzzle() && column != roles.solution()) {
      return from == to
          || (roles.harmless().test(column, text, from, to)
              && (!isLabel[column] || addToLabel(text)));
    }
    if (to - from == GRID) {
      return readGrid(column, text, from);
    }
    return column == roles.puzzle()
        ? to - from == PENCILMARKS && readPencilmarks(text, from)
        : from == to;
  }

  private boolean addToLabel(byte[] text) {
    for (int at = from; at < to; at++) {
      if (text[at] < ' ') {
        return false;
      }
    }
    ByteList label = record.label;
    if (label.size() > 0) {
      label.add(' ');
    }
    label.add(text, from, to - from);
    return text[from] != '\'';
  }
}
