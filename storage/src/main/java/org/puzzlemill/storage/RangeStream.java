package org.puzzlemill.storage;

import java.io.InputStream;

/** The bytes of a file from one position up to another. */
abstract class RangeStream extends InputStream {
  private final long end;
  private long position;

  RangeStream(long from, long to) {
    position = from;
    end = to;
  }

  /** Reads at least one of the bytes, all of which lie within the range. */
  abstract int readAt(long position, byte[] into, int start, int length);

  @Override
  public final int read() {
    byte[] one = new byte[1];
    return read(one, 0, 1) < 0 ? -1 : Byte.toUnsignedInt(one[0]);
  }

  @Override
  public final int read(byte[] into, int start, int length) {
    if (length == 0 || position >= end) {
      return length == 0 ? 0 : -1;
    }
    int count = readAt(position, into, start, (int) Math.min(length, end - position));
    position += count;
    return count;
  }
}
