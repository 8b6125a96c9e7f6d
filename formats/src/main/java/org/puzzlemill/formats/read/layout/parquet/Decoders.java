package org.puzzlemill.formats.read.layout.parquet;

import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.util.function.LongConsumer;
import org.apache.parquet.bytes.ByteBufferInputStream;
import org.apache.parquet.bytes.BytesUtils;
import org.apache.parquet.column.ColumnDescriptor;
import org.apache.parquet.column.Dictionary;
import org.apache.parquet.column.Encoding;
import org.apache.parquet.column.ValuesType;
import org.apache.parquet.column.values.ValuesReader;
import org.apache.parquet.column.values.delta.DeltaBinaryPackingValuesReader;
import org.apache.parquet.column.values.rle.RunLengthBitPackingHybridDecoder;
import org.jspecify.annotations.Nullable;
import org.puzzlemill.formats.read.container.RecordSize;

/**
 * Makes the library's decoders for one page. They allocate whatever a header in the page claims,
 * and make up values where a run is empty or cut short, so the headers are gone through first.
 *
 * @param memory is told how many bytes a decoder will allocate, before it does
 */
record Decoders(int entries, LongConsumer memory) {

  /** The decoder of a page's values, which must not be asked for more than {@code most}. */
  record Values(ValuesReader reader, long most) {}

  /** Cuts a part off the front of a page, where four bytes before it tell its length. */
  static ByteBuffer prefixed(ByteBuffer page) {
    int length = page.order(ByteOrder.LITTLE_ENDIAN).getInt();
    ByteBuffer part = page.slice(page.position(), length);
    page.position(page.position() + length);
    return part;
  }

  /** Null where the level can only be 0. */
  @Nullable RunLengthBitPackingHybridDecoder levels(ByteBuffer runs, int highest)
      throws IOException {
    if (highest == 0) {
      return null;
    }
    int width = BytesUtils.getWidthFromMaxInt(highest);
    Damage.unless(checkRuns(runs, width) >= entries, "a page has fewer entries than it states");
    return new RunLengthBitPackingHybridDecoder(width, ByteBufferInputStream.wrap(runs));
  }

  Values values(
      ByteBuffer bytes, Encoding encoding, ColumnDescriptor column, @Nullable Dictionary dictionary)
      throws IOException {
    if (!bytes.hasRemaining()) {
      return new Values(Encoding.PLAIN.getValuesReader(column, ValuesType.VALUES), 0);
    }
    long most = entries;
    switch (encoding) {
      case PLAIN_DICTIONARY, RLE_DICTIONARY -> {
        Damage.unless(dictionary != null, "a dictionary is missing");
        ByteBuffer runs = bytes.duplicate();
        int width = runs.get() & 0xFF;
        most = checkRuns(runs, width);
      }
      case RLE -> most = checkRuns(prefixed(bytes.duplicate()), 1);
      case DELTA_BINARY_PACKED, DELTA_LENGTH_BYTE_ARRAY -> checkDeltas(bytes);
      case DELTA_BYTE_ARRAY -> checkPrefixes(bytes);
      case BYTE_STREAM_SPLIT -> memory.accept(bytes.remaining());
      default -> Damage.unless(encoding == Encoding.PLAIN, "values are encoded as levels");
    }
    ValuesReader reader =
        encoding.usesDictionary()
            ? encoding.getDictionaryBasedValuesReader(column, ValuesType.VALUES, dictionary)
            : encoding.getValuesReader(column, ValuesType.VALUES);
    reader.initFromPage(entries, ByteBufferInputStream.wrap(bytes));
    return new Values(reader, most);
  }

  /** Counts the values in sound runs. The decoder unpacks a bit-packed run into ints at once. */
  private long checkRuns(ByteBuffer runs, int width) throws IOException {
    ByteBufferInputStream in = ByteBufferInputStream.wrap(runs);
    long values = 0;
    long longest = 0;
    while (values < entries && in.available() > 0) {
      int header = BytesUtils.readUnsignedVarInt(in);
      boolean isPacked = (header & 1) == 1;
      long length = (isPacked ? 8L : 1L) * (header >>> 1);
      long bytes = isPacked ? length * width / 8 : (width + 7) / 8;
      if (length == 0) {
        break;
      }
      longest = Math.max(longest, isPacked ? length : 0);
      values += bytes <= in.available() ? length : isPacked ? 8L * in.available() / width : 0;
      in.skipFully(Math.min(bytes, in.available()));
    }
    memory.accept(longest * Integer.BYTES + longest * width / 8);
    return values;
  }

  /** Returns the number of values, which the decoder unpacks into longs at once. */
  private int checkDeltas(ByteBuffer deltas) throws IOException {
    ByteBufferInputStream in = ByteBufferInputStream.wrap(deltas);
    int block = BytesUtils.readUnsignedVarInt(in);
    int miniblocks = BytesUtils.readUnsignedVarInt(in);
    int count = BytesUtils.readUnsignedVarInt(in);
    Damage.unless(
        miniblocks > 0 && miniblocks <= block && count >= 0 && count <= entries,
        "a page's deltas have a wrong header");
    memory.accept(((long) count + block + miniblocks) * Long.BYTES);
    return count;
  }

  /** The lengths of shared prefixes come first, and then those of the suffixes. */
  private void checkPrefixes(ByteBuffer bytes) throws IOException {
    int count = checkDeltas(bytes);
    ByteBufferInputStream in = ByteBufferInputStream.wrap(bytes);
    ValuesReader prefixes = new DeltaBinaryPackingValuesReader();
    prefixes.initFromPage(entries, in);
    for (int i = 0; i < count; i++) {
      int length = prefixes.readInteger();
      Damage.unless(length >= 0 && length <= RecordSize.MAX_BYTES, "a prefix has a wrong length");
    }
    checkDeltas(in.slice(in.available()));
  }
}
