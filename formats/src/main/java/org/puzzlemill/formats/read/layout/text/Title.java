package org.puzzlemill.formats.read.layout.text;

import org.puzzlemill.formats.read.layout.Lines;
import org.puzzlemill.formats.read.layout.TextItems;
import org.puzzlemill.formats.read.layout.UnnamedRecord;
import org.puzzlemill.solver.batch.corpus.Original;

/** The last line of words above a grid, which is its label. One that no grid takes is skipped. */
final class Title {
  private final Lines lines;
  private final TextItems items;
  private long line;
  private String text = "";

  Title(Lines lines, TextItems items) {
    this.lines = lines;
    this.items = items;
  }

  void set(long number, String words) {
    drop();
    line = number;
    text = words;
  }

  void drop() {
    if (!text.isEmpty()) {
      items.skip(line, text);
    }
    text = "";
  }

  /** The record of a grid that takes this title. */
  UnnamedRecord above(long firstRow, long lastRow, String grid) {
    Original original = lines.paragraph(text.isEmpty() ? firstRow : line, lastRow);
    UnnamedRecord record = new UnnamedRecord(firstRow, text, grid, original);
    text = "";
    return record;
  }
}
