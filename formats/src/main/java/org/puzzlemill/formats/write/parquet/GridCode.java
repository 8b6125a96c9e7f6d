package org.puzzlemill.formats.write.parquet;

import java.nio.ByteBuffer;
import java.util.Arrays;
import org.puzzlemill.solver.batch.block.ByteList;
import org.puzzlemill.solver.core.Packer;

/**
 * Packs a page of 9×9 grids as a Zstandard frame (RFC 8878) that has only literals, in a fixed
 * Huffman code. The library looks for repeats, which grids do not have: it takes five times as
 * long, and saves a sixth.
 *
 * <pre>
 *   frame   | magic | one segment | size | a raw block with the levels | blocks of grids |
 *   block   | last, type, size | literals: type, two sizes | weights | 3 ends | 4 streams | 0 |
 * </pre>
 */
enum GridCode {
  PUZZLES(4, 1, 4, 4, 4, 4, 5, 5, 5, 5, 5, 5),
  SOLUTIONS(5, 6, 3, 3, 3, 3, 3, 3, 4, 4, 4, 6);

  /** A value is its length, which is {@code Q\0\0\0}, and 81 cells. */
  private static final int VALUE_BYTES = 85;

  /** A block may not be larger than its frame's content, so a few grids are left to the library. */
  private static final int LEAST_GRIDS = 8;

  private static final String SYMBOLS = "\0.123456789Q";
  private static final int BLOCK_BYTES = (128 << 10) / VALUE_BYTES * VALUE_BYTES;

  /** By symbol: its code, shifted left by 8, and the code's length. */
  private final int[] codes = new int[256];

  /** The same for two symbols, of which the first is the index's low byte. */
  private final int[] pairs = new int[1 << 15];

  /** Two to a byte, of all symbols before the last, whose weight follows from them. */
  private final byte[] weights = new byte[('Q' + 1) / 2];

  /** Takes the bits for each of {@link #SYMBOLS}. Longer codes come first, as the format has it. */
  GridCode(int... lengths) {
    int longest = Arrays.stream(lengths).max().orElseThrow();
    for (int length = longest, code = 0; length > 0; length--, code >>= 1) {
      for (int place = 0; place < lengths.length; place++) {
        int symbol = SYMBOLS.charAt(place);
        if (lengths[place] == length) {
          codes[symbol] = (code++ << 8) | length;
          int weight = symbol == 'Q' ? 0 : longest + 1 - length;
          weights[symbol / 2] |= (byte) (weight << (symbol % 2 == 0 ? 4 : 0));
        }
      }
    }
    for (int first : SYMBOLS.chars().toArray()) {
      SYMBOLS
          .chars()
          .forEach(
              second -> pairs[first | (second << 8)] = (int) join(codes[first], codes[second]));
    }
  }

  /** Whether a page can be packed in this way, given how many of its values are 9×9 grids. */
  static boolean takes(ByteList levels, int grids, ByteList values) {
    return grids >= LEAST_GRIDS
        && values.size() == grids * VALUE_BYTES
        && levels.size() <= BLOCK_BYTES;
  }

  /**
   * Packs a page that has nothing after its levels but these grids. The frame follows the levels.
   */
  static Chunk.Packed pack(ByteList page, ByteList grids) {
    byte[] text = grids.array();
    int blanks = 0;
    for (int at = 0; at < LEAST_GRIDS * VALUE_BYTES; at++) {
      blanks += text[at] == '.' ? 1 : 0;
    }
    GridCode code = 3 * blanks > LEAST_GRIDS * VALUE_BYTES ? PUZZLES : SOLUTIONS;
    int levels = page.size();
    add(0xA0_FD2FB528L, 5, page);
    add(levels + grids.size(), 4, page);
    add((long) levels << 3, 3, page);
    page.add(page.array(), 0, levels);
    for (int from = 0; from < grids.size(); from += BLOCK_BYTES) {
      int to = Math.min(from + BLOCK_BYTES, grids.size());
      code.addBlock(text, from, to, to == grids.size(), page);
    }
    return new Chunk.Packed(
        ByteBuffer.wrap(page.array(), levels, page.size() - levels), levels + grids.size());
  }

  private void addBlock(byte[] text, int from, int to, boolean isLast, ByteList out) {
    int block = out.size();
    add(0, 8, out);
    add(127 + 'Q', 1, out);
    out.add(weights);
    int ends = out.size();
    add(0, 6, out);
    int quarter = (to - from + 3) / 4;
    for (int stream = 0; stream < 4; stream++) {
      int start = from + stream * quarter;
      int size = addStream(text, start, Math.min(start + quarter, to), out);
      if (stream < 3) {
        set(size, 2, out.array(), ends + 2 * stream);
      }
    }
    long literals = out.size() - block - 8L;
    add(0, 1, out);
    set(((literals + 6) << 3) | (2 << 1) | (isLast ? 1 : 0), 3, out.array(), block);
    set((literals << 22) | ((long) (to - from) << 4) | (3 << 2) | 2, 5, out.array(), block + 3);
  }

  /** A stream is read from its end, where a one marks the start. Returns its size. */
  private int addStream(byte[] text, int from, int to, ByteList out) {
    byte[] bytes = out.reserve(to - from + 16);
    int at = out.size();
    long bits = 0;
    int filled = 0;
    int end = to;
    for (; end - 8 >= from; end -= 8) {
      long eight = codesOfEight((long) Packer.LONGS.get(text, end - 8));
      bits |= (eight >>> 8) << filled;
      filled += (int) eight & 0xFF;
      Packer.LONGS.set(bytes, at, bits);
      at += filled >> 3;
      bits >>>= filled & ~7;
      filled &= 7;
    }
    long rest = 1 << 8;
    for (int place = from; place < end; place++) {
      rest = join(rest, codes[text[place]]);
    }
    Packer.LONGS.set(bytes, at, bits | ((rest >>> 8) << filled));
    int size = at + (filled + ((int) rest & 0xFF)) / 8 + 1 - out.size();
    out.advance(size);
    return size;
  }

  /** Joined like a tree, so that the processor can work on the branches at once. */
  private long codesOfEight(long symbols) {
    return join(
        join(pair(symbols), pair(symbols >>> 16)),
        join(pair(symbols >>> 32), pair(symbols >>> 48)));
  }

  private int pair(long symbols) {
    return pairs[(int) symbols & (pairs.length - 1)];
  }

  private static long join(long first, long second) {
    return ((first & ~0xFFL) << second) + (first & 0xFF) + second;
  }

  private static void add(long number, int bytes, ByteList out) {
    set(number, bytes, out.reserve(bytes), out.size());
    out.advance(bytes);
  }

  private static void set(long number, int bytes, byte[] into, int at) {
    for (int place = 0; place < bytes; place++) {
      into[at + place] = (byte) (number >>> (8 * place));
    }
  }
}
