package org.puzzlemill.formats.read.layout.xml;

import java.io.Reader;
import org.apache.commons.io.input.ProxyReader;
import org.puzzlemill.solver.core.BadInputException;
import org.puzzlemill.solver.puzzles.notation.Text;

/** Refuses an XML element that is over the limit, before it can fill the heap. */
final class LimitedReader extends ProxyReader {
  /** What a buffer may read ahead. */
  private static final int SLACK = 1 << 16;

  private long length;

  LimitedReader(Reader text) {
    super(text);
  }

  void startPiece() {
    length = 0;
  }

  @Override
  protected void afterRead(int count) {
    length += count;
    if (length > Text.MAX_LENGTH + SLACK) {
      throw new BadInputException("an XML element is longer than the limit of 8 MB");
    }
  }
}
