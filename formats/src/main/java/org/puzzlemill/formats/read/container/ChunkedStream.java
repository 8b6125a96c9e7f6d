package org.puzzlemill.formats.read.container;

import java.io.IOException;
import java.io.InputStream;
import java.nio.ByteBuffer;
import java.util.Objects;

/** A stream whose bytes become available one chunk at a time. */
public abstract class ChunkedStream extends InputStream {
  /**
   * Returns the unread bytes of the current chunk, or else the next chunk. It is empty at the end.
   */
  protected abstract ByteBuffer unread() throws IOException;

  @Override
  public int read() throws IOException {
    ByteBuffer chunk = unread();
    return chunk.hasRemaining() ? Byte.toUnsignedInt(chunk.get()) : -1;
  }

  @Override
  public int read(byte[] into, int offset, int length) throws IOException {
    Objects.checkFromIndexSize(offset, length, into.length);
    if (length == 0) {
      return 0;
    }
    ByteBuffer chunk = unread();
    int count = Math.min(length, chunk.remaining());
    chunk.get(into, offset, count);
    return count == 0 ? -1 : count;
  }
}
