package org.puzzlemill.solver.batch.block;

import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.util.Arrays;

/** Values of one width, end to end, with the first in the lowest bits of the first byte. */
final class Bits {
  private final int width;
  private final int byteCount;

  /** With a word to spare, so that a value may always touch two. */
  private final long[] words;

  private int position;

  Bits(int count, int width) {
    this.width = width;
    byteCount = Math.toIntExact(((long) count * width + 7) / 8);
    words = new long[byteCount / 8 + 2];
  }

  void put(long value) {
    words[position >> 6] |= value << position;
    words[(position >> 6) + 1] = value >>> 1 >>> ~position;
    position += width;
  }

  long take() {
    long bits =
        (words[position >> 6] >>> position) | (words[(position >> 6) + 1] << 1 << ~position);
    position += width;
    return width == 0 ? 0 : bits & (-1L >>> -width);
  }

  byte[] toBytes() {
    ByteBuffer bytes = ByteBuffer.allocate(8 * words.length).order(ByteOrder.LITTLE_ENDIAN);
    bytes.asLongBuffer().put(words);
    return Arrays.copyOf(bytes.array(), byteCount);
  }

  Bits fill(byte[] bytes) {
    if (bytes.length != byteCount) {
      throw new IllegalArgumentException("a column has too few or too many bits");
    }
    ByteBuffer.wrap(Arrays.copyOf(bytes, 8 * words.length))
        .order(ByteOrder.LITTLE_ENDIAN)
        .asLongBuffer()
        .get(words);
    return this;
  }
}
