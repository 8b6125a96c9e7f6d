package org.puzzlemill.formats.select;

/** The rows that pass a filter, from an index on and up to a limit. */
public record Choice(RowFilter filter, long from, long limit) {
  public static Choice all(RowFilter filter) {
    return new Choice(filter, 1, Long.MAX_VALUE);
  }

  public void scan(RowSource rows, RowSource.Visitor visitor) {
    rows.scan(filter, from, limit, visitor);
  }
}
