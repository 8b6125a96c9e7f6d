package org.puzzlemill.formats.write;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.util.Arrays;
import org.puzzlemill.solver.batch.block.ByteList;
import org.puzzlemill.solver.core.Packer;

/**
 * A text that is written again and again. A short one is four longs, as a loop would cost more than
 * the copying.
 */
final class Literal {
  private static final int SHORT_BYTES = 32;

  private final byte[] bytes;
  private final long first;
  private final long second;
  private final long third;
  private final long fourth;

  Literal(String text) {
    this(text.getBytes(UTF_8));
  }

  Literal(byte[] bytes) {
    this.bytes = bytes;
    byte[] padded = Arrays.copyOf(bytes, SHORT_BYTES);
    first = (long) Packer.LONGS.get(padded, 0);
    second = (long) Packer.LONGS.get(padded, 8);
    third = (long) Packer.LONGS.get(padded, 16);
    fourth = (long) Packer.LONGS.get(padded, 24);
  }

  void addTo(ByteList out) {
    if (bytes.length > SHORT_BYTES) {
      out.add(bytes);
      return;
    }
    byte[] room = out.reserve(SHORT_BYTES);
    int at = out.size();
    Packer.LONGS.set(room, at, first);
    if (bytes.length > 8) {
      Packer.LONGS.set(room, at + 8, second);
      Packer.LONGS.set(room, at + 16, third);
      Packer.LONGS.set(room, at + 24, fourth);
    }
    out.advance(bytes.length);
  }
}
