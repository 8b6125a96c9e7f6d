package org.puzzlemill.formats.read.container;

import java.io.IOException;
import java.io.InputStream;
import java.util.Iterator;
import java.util.stream.Stream;
import org.dhatim.fastexcel.reader.Row;
import org.dhatim.fastexcel.reader.Sheet;
import org.jspecify.annotations.Nullable;
import org.puzzlemill.solver.block.ByteList;

/**
 * A sheet as CSV, from A1 to its last row and column with a value. Every line has all the columns,
 * so that a grid keeps its blank cells; a first pass through the sheet finds out how many.
 */
final class SheetCsv extends InputStream {
  private final CellTexts texts;
  private final Stream<Row> stream;
  private final Iterator<Row> rows;
  private final RecordSize size = new RecordSize();
  private final ByteList line = new ByteList();
  private final SheetRows numbering = new SheetRows();
  private int width;
  private int height;
  private int linesDone;
  private int position;

  /** The next row of the file, which leaves out empty ones. */
  private @Nullable Row waiting;

  private int waitingNumber;

  SheetCsv(Sheet sheet, CellTexts texts) {
    this.texts = texts;
    try (Stream<Row> all = WorkbookDamage.guard(sheet::openStream)) {
      measure(all.iterator());
    }
    stream = WorkbookDamage.guard(sheet::openStream);
    rows = stream.iterator();
  }

  SheetRows numbering() {
    return numbering;
  }

  boolean isEmpty() {
    return height == 0;
  }

  @Override
  public int read() throws IOException {
    byte[] one = new byte[1];
    return read(one, 0, 1) < 0 ? -1 : one[0] & 0xFF;
  }

  @Override
  public int read(byte[] target, int start, int length) throws IOException {
    if (length == 0) {
      return 0;
    } else if (position == line.size() && !WorkbookDamage.guard(this::nextLine)) {
      return -1;
    }
    int count = Math.min(length, line.size() - position);
    System.arraycopy(line.array(), position, target, start, count);
    position += count;
    return count;
  }

  @Override
  public void close() {
    stream.close();
  }

  private void measure(Iterator<Row> all) {
    int number = 0;
    for (Row row = next(all); row != null; row = next(all)) {
      number = numberAfter(number, row);
      int used = row.getCellCount();
      while (used > 0 && texts.isEmpty(row.getCell(used - 1))) {
        used--;
      }
      width = Math.max(width, used);
      height = used > 0 ? number : height;
    }
    if ((long) width * height > CellCheck.MAX_CELLS) {
      throw CellCheck.tooManyCells();
    }
  }

  private static @Nullable Row next(Iterator<Row> rows) {
    return WorkbookDamage.guard(rows::hasNext) ? WorkbookDamage.guard(rows::next) : null;
  }

  /** The library counts rows that state no number from 0, and those that do from 1. */
  private static int numberAfter(int previous, Row row) {
    int number = Math.max(previous + 1, row.getRowNum());
    if (number > CellCheck.MAX_ROWS) {
      throw WorkbookDamage.of("a row is out of its place");
    }
    return number;
  }

  private boolean nextLine() {
    if (linesDone == height) {
      return false;
    }
    if (waiting == null) {
      waiting = rows.next();
      waitingNumber = numberAfter(linesDone, waiting);
    }
    Row row = ++linesDone == waitingNumber ? waiting : null;
    waiting = row == null ? waiting : null;
    position = 0;
    line.clear();
    size.clear();
    for (int column = 0; column < width; column++) {
      if (row != null && column < row.getCellCount() && !texts.isEmpty(row.getCell(column))) {
        add(texts.of(row.getCell(column)));
      }
      line.add(column < width - 1 ? ',' : '\n');
    }
    numbering.endRow();
    return true;
  }

  private void add(String text) {
    size.add(1, text.length());
    numbering.addCell(text);
    boolean isPlain = true;
    for (int i = 0; i < text.length(); i++) {
      char c = text.charAt(i);
      isPlain &= c != ',' && c != '"' && c != '\n' && c != '\r';
    }
    line.add(isPlain ? text : '"' + text.replace("\"", "\"\"") + '"');
  }
}
