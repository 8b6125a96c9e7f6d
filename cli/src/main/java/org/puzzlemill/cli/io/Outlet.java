package org.puzzlemill.cli.io;

import java.io.IOException;
import java.io.OutputStream;
import java.io.UncheckedIOException;
import java.nio.ByteBuffer;
import java.nio.channels.Pipe;
import java.util.Objects;

/** The stream of a command's results, with failures put into the user's words. */
final class Outlet extends OutputStream {
  /** A larger write makes the JVM allocate a buffer outside the heap, every time. */
  private static final int PIECE_BYTES = 1 << 16;

  private final OutputStream stream;
  private final boolean mayEndQuietly;

  /**
   * @param mayEndQuietly whether a reader who stops early misses nothing but the rest of the stream
   */
  Outlet(OutputStream stream, boolean mayEndQuietly) {
    this.stream = stream;
    this.mayEndQuietly = mayEndQuietly;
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
      if (mayEndQuietly && isClosedPipe(e)) {
        throw new Output.ClosedPipeException();
      }
      throw new UncheckedIOException(
          new IOException("the results cannot be written: " + e.getMessage(), e));
    }
  }

  /**
   * Java gives no error number, and the system words its errors in the user's language. So this
   * breaks a pipe of its own, and compares the words.
   */
  private static boolean isClosedPipe(IOException failure) {
    try {
      Pipe pipe = Pipe.open();
      pipe.source().close();
      try (Pipe.SinkChannel sink = pipe.sink()) {
        sink.write(ByteBuffer.allocate(1));
      }
      return false;
    } catch (IOException broken) {
      return Objects.equals(broken.getMessage(), failure.getMessage());
    }
  }
}
