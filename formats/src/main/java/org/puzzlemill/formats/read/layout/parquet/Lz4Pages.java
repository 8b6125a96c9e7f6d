package org.puzzlemill.formats.read.layout.parquet;

import java.nio.ByteBuffer;
import net.jpountz.lz4.LZ4Exception;
import net.jpountz.lz4.LZ4Factory;
import net.jpountz.lz4.LZ4SafeDecompressor;

/** Unpacks the two forms of LZ4 in Parquet. Each method returns the number of bytes unpacked. */
final class Lz4Pages {
  private static final LZ4SafeDecompressor BLOCKS = LZ4Factory.safeInstance().safeDecompressor();

  private Lz4Pages() {}

  /** The codec LZ4_RAW: one block. */
  static int raw(byte[] packed, int start, byte[] plain) {
    return BLOCKS.decompress(packed, start, packed.length - start, plain, 0, plain.length);
  }

  /**
   * The older codec LZ4. Spark writes Hadoop's frames under that name, and fastparquet one raw
   * block. Nothing marks which it is, so frames are tried first, as Arrow does.
   */
  static int framedOrRaw(byte[] packed, int start, byte[] plain) {
    return unframe(ByteBuffer.wrap(packed).position(start), plain)
        ? plain.length
        : raw(packed, start, plain);
  }

  /**
   * Returns whether the bytes were frames that filled the page. Lengths are 4 bytes, big-endian.
   *
   * <pre>
   *   frame   | unpacked length | packed length | block | packed length | block | ...
   * </pre>
   */
  private static boolean unframe(ByteBuffer in, byte[] plain) {
    int done = 0;
    int frameEnd = 0;
    while (in.remaining() >= Integer.BYTES) {
      int length = in.getInt();
      if (length < 0 || length > (done == frameEnd ? plain.length - done : in.remaining())) {
        return false;
      } else if (done == frameEnd) {
        frameEnd += length;
        continue;
      }
      try {
        done += BLOCKS.decompress(in.array(), in.position(), length, plain, done, frameEnd - done);
      } catch (LZ4Exception noBlock) {
        return false;
      }
      in.position(in.position() + length);
    }
    return !in.hasRemaining() && done == plain.length;
  }
}
