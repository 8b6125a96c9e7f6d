package org.puzzlemill.formats.read.layout.parquet;

import com.github.luben.zstd.Zstd;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.nio.ByteBuffer;
import java.util.zip.GZIPInputStream;
import org.apache.parquet.format.CompressionCodec;
import org.puzzlemill.solver.core.BadInputException;
import org.xerial.snappy.Snappy;

/** How pages are compressed. */
enum Codec {
  NONE,
  SNAPPY,
  GZIP,
  ZSTD,
  LZ4,
  LZ4_RAW;

  private static final String WRONG_SIZE = "a page does not unpack to its stated size";

  static Codec of(CompressionCodec stated) {
    return switch (stated) {
      case UNCOMPRESSED -> NONE;
      case SNAPPY -> SNAPPY;
      case GZIP -> GZIP;
      case ZSTD -> ZSTD;
      case LZ4 -> LZ4;
      case LZ4_RAW -> LZ4_RAW;
      default ->
          throw new BadInputException(
              "Parquet compressed with %s is not read; write it with Snappy, Zstandard, LZ4 or gzip"
                  .formatted(stated));
    };
  }

  /** Unpacks the bytes from {@code start} on, which must give exactly {@code size}. */
  ByteBuffer unpack(byte[] packed, int start, int size) throws IOException {
    int length = packed.length - start;
    // Writers leave out a stream of no bytes.
    if (this == NONE || length == 0) {
      Damage.unless(length == size, WRONG_SIZE);
      return ByteBuffer.wrap(packed, start, length).slice();
    }
    // Snappy's native code trusts the array to have the room that the stream asks for.
    Damage.unless(
        this != SNAPPY || Snappy.uncompressedLength(packed, start, length) == size, WRONG_SIZE);
    byte[] plain = new byte[size];
    long count =
        switch (this) {
          case SNAPPY -> Snappy.uncompress(packed, start, length, plain, 0);
          case ZSTD -> Zstd.decompressByteArray(plain, 0, size, packed, start, length);
          case LZ4 -> Lz4Pages.framedOrRaw(packed, start, plain);
          case LZ4_RAW -> Lz4Pages.raw(packed, start, plain);
          default -> gunzip(new ByteArrayInputStream(packed, start, length), plain);
        };
    Damage.unless(count == size, WRONG_SIZE);
    return ByteBuffer.wrap(plain);
  }

  private static long gunzip(InputStream packed, byte[] plain) throws IOException {
    try (InputStream in = new GZIPInputStream(packed, 1 << 14)) {
      return in.readNBytes(plain, 0, plain.length) + (in.read() < 0 ? 0L : 1L);
    }
  }
}
