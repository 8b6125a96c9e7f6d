package org.puzzlemill.cli.io;

import java.io.IOException;
import java.io.OutputStream;
import java.io.UncheckedIOException;
import java.util.Locale;

/** The stream of a command's results, with failures put into the user's words. */
final class Outlet extends OutputStream {
  /** A larger write makes the JVM allocate a buffer outside the heap, every time. */
  private static final int PIECE_BYTES = 1 << 16;

  private final OutputStream stream;

  Outlet(OutputStream stream) {
    this.stream = stream;
  }

  @Override
  public void write(int value) {
    write(new byte[] {(byte) value}, 0, 1);
  }

  @Override
  public void write(byte[] bytes, int start, int length) {
    try {
      for (int at = 0; at < length; at += PIECE_BYTES) {
        stream.write(bytes, start + at, Math.min(PIECE_BYTES, length - at));
      }
    } catch (IOException e) {
      if (String.valueOf(e.getMessage()).toLowerCase(Locale.ROOT).contains("pipe")) {
        throw new Output.ClosedPipeException();
      }
      throw new UncheckedIOException(
          new IOException("the results cannot be written: " + e.getMessage(), e));
    }
  }
}
