package org.puzzlemill.formats.read.layout.xml;

import java.io.Reader;
import java.util.function.Supplier;
import org.apache.commons.io.input.ProxyReader;
import org.puzzlemill.solver.core.BadInputException;
import org.puzzlemill.solver.notation.Text;

/** Refuses a piece of text that is over the limit, before it can fill the heap. */
final class LimitedReader extends ProxyReader {
  /** What a buffer may read ahead. */
  static final int SLACK = 1 << 16;

  private final Supplier<String> piece;
  private long length;

  /** {@code piece} names what is being read, such as "line 7". */
  LimitedReader(Reader text, Supplier<String> piece) {
    super(text);
    this.piece = piece;
  }

  void startPiece() {
    length = 0;
  }

  @Override
  protected void afterRead(int count) {
    length += count;
    if (length > Text.MAX_LENGTH + SLACK) {
      throw new BadInputException(piece.get() + " is longer than the limit of 8 MB");
    }
  }
}
