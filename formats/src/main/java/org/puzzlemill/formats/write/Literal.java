package org.puzzlemill.formats.write;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.util.Arrays;
import org.puzzlemill.solver.batch.block.ByteList;
import org.puzzlemill.solver.core.Packer;

/** A short text that is written again and again, eight bytes at a time. */
final class Literal {
  private final long[] words;
  private final int length;

  Literal(String text) {
    byte[] bytes = text.getBytes(UTF_8);
    length = bytes.length;
    words = new long[(length + 7) / 8];
    byte[] padded = Arrays.copyOf(bytes, 8 * words.length);
    for (int word = 0; word < words.length; word++) {
      words[word] = (long) Packer.LONGS.get(padded, 8 * word);
    }
  }

  void addTo(ByteList out) {
    byte[] bytes = out.reserve(8 * words.length);
    for (int word = 0; word < words.length; word++) {
      Packer.LONGS.set(bytes, out.size() + 8 * word, words[word]);
    }
    out.advance(length);
  }
}
