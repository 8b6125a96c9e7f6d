package org.puzzlemill.formats.read.container;

import java.io.IOException;
import java.nio.ByteBuffer;
import org.apache.commons.io.function.IOSupplier;
import org.jspecify.annotations.Nullable;
import org.puzzlemill.formats.read.container.SheetCells.MergedRange;
import org.puzzlemill.formats.read.container.SheetCells.SheetCell;
import org.puzzlemill.solver.batch.block.ByteList;

/** A sheet as CSV, from A1 on. Every line has all the columns, so a grid keeps its blank cells. */
final class SheetCsv extends ChunkedStream {
  final SheetRows numbering = new SheetRows();

  private final SheetCells sheet;
  private final IOSupplier<@Nullable SheetCell> cells;
  private final ByteList line = new ByteList();

  /** For each column, its latest text and the last row for which that text holds. */
  private final String[] texts;

  private final int[] lastRows;
  private @Nullable SheetCell next;
  private int row;
  private ByteBuffer unread = ByteBuffer.allocate(0);

  SheetCsv(SheetCells sheet) throws IOException {
    this.sheet = sheet;
    cells = sheet.open();
    texts = new String[sheet.width];
    lastRows = new int[sheet.width];
  }

  @Override
  protected ByteBuffer unread() throws IOException {
    if (!unread.hasRemaining() && row < sheet.height) {
      nextLine();
      unread = ByteBuffer.wrap(line.array(), 0, line.size());
    }
    return unread;
  }

  /** A merged cell fills only rows that have a value of their own, so it never makes a record. */
  private void nextLine() throws IOException {
    if (row++ == 0) {
      next = cells.get();
    }
    boolean hasValue = next != null && next.row() == row;
    RecordSize size = new RecordSize();
    for (int column = 0; column < texts.length; column++) {
      if (next != null && next.row() == row && next.column() == column) {
        texts[column] = next.text();
        next = cells.get();
      } else if (lastRows[column] < row) {
        texts[column] = "";
      }
      size.add(1, texts[column].length());
    }
    while (!sheet.merged.isEmpty() && sheet.merged.element().top() <= row) {
      MergedRange range = sheet.merged.remove();
      if (range.column() >= 0 && range.column() < lastRows.length) {
        lastRows[range.column()] = range.bottom();
      }
    }
    line.clear();
    for (int column = 0; column < texts.length; column++) {
      String text = hasValue ? texts[column] : "";
      numbering.addCell(text);
      boolean isPlain = text.chars().noneMatch(c -> c == ',' || c == '"' || c == '\n' || c == '\r');
      line.add(isPlain ? text : '"' + text.replace("\"", "\"\"") + '"');
      line.add(column < texts.length - 1 ? ',' : '\n');
    }
    numbering.endRow();
  }
}
