package org.puzzlemill.formats.write;

import java.util.BitSet;
import org.puzzlemill.solver.batch.block.ByteList;

/** Some rows of one block as text, a strip at a time. It belongs to one thread. */
public final class RowText {
  /** So much text is still in the cache when it is written. A whole block's is not. */
  public static final int STRIP_BYTES = 62 << 10;

  private final Cell line;
  private final BitSet rows;
  private int next;

  RowText(Cell line, BitSet rows) {
    this.line = line;
    this.rows = rows;
    next = rows.nextSetBit(0);
  }

  public boolean isAtEnd() {
    return next < 0;
  }

  /**
   * Adds rows until the list has so many bytes, or none is left. If it throws, they are still to
   * come.
   */
  public void addTo(ByteList out, int enoughBytes) {
    out.addBy(own -> fill(own, enoughBytes));
  }

  private void fill(ByteList out, int enoughBytes) {
    int row = next;
    for (; row >= 0 && out.size() < enoughBytes; row = rows.nextSetBit(row + 1)) {
      line.write(row, out);
    }
    next = row;
  }
}
