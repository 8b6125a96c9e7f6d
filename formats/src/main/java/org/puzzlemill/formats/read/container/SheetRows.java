package org.puzzlemill.formats.read.container;

import java.util.Arrays;

/** Which row of a sheet each line of its CSV belongs to. A cell with line breaks adds lines. */
public final class SheetRows {
  /** For each row so far, its last line. */
  private long[] lastLines = new long[64];

  private int rows;
  private long lines;

  /** Counts the breaks in a cell of the current row. A break is LF, CR or both, as in any text. */
  void addCell(String text) {
    for (int i = 0; i < text.length(); i++) {
      if (text.charAt(i) == '\n' || (text.charAt(i) == '\r' && !text.startsWith("\n", i + 1))) {
        lines++;
      }
    }
  }

  void endRow() {
    if (rows == lastLines.length) {
      lastLines = Arrays.copyOf(lastLines, 2 * rows);
    }
    lastLines[rows++] = ++lines;
  }

  /** The row of a line that has been read. Both count from 1. */
  public long rowOf(long line) {
    int found = Arrays.binarySearch(lastLines, 0, rows, line);
    return found >= 0 ? found + 1L : -found;
  }
}
