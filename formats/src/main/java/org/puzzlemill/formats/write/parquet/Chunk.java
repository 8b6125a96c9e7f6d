package org.puzzlemill.formats.write.parquet;

import com.github.luben.zstd.Zstd;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.ByteBuffer;
import java.util.ArrayList;
import java.util.EnumSet;
import java.util.List;
import java.util.Set;
import java.util.zip.CRC32;
import org.apache.parquet.format.ColumnChunk;
import org.apache.parquet.format.ColumnMetaData;
import org.apache.parquet.format.CompressionCodec;
import org.apache.parquet.format.DataPageHeader;
import org.apache.parquet.format.DictionaryPageHeader;
import org.apache.parquet.format.Encoding;
import org.apache.parquet.format.PageHeader;
import org.apache.parquet.format.PageType;
import org.apache.parquet.format.Util;
import org.puzzlemill.formats.parquet.ParquetSchema.Leaf;
import org.puzzlemill.solver.batch.block.ByteList;

/** One column of one row group, as pages of version 1 in Zstandard, each with a checksum. */
abstract class Chunk {
  /** The quickest level that has Huffman codes, which halve a text of digits. */
  private static final int LEVEL = 1;

  final Leaf leaf;
  private final List<byte[]> pages = new ArrayList<>();
  private final Set<Encoding> encodings = EnumSet.of(Encoding.RLE);
  private int dictionaryBytes;
  private long entries;
  private long plainBytes;

  /** A page's body as a Zstandard frame, which is good until its buffer is used again. */
  record Packed(ByteBuffer frame, int plainBytes) {}

  Chunk(Leaf leaf) {
    this.leaf = leaf;
  }

  /** Makes a page of the entries since the last one. */
  abstract void endPage() throws IOException;

  /** Follows the last page. It is the time to {@link #putDictionary}. */
  abstract void end() throws IOException;

  /** How many categories the values have added to those of the head. */
  int addedCategories() {
    return 0;
  }

  final void addPage(int count, Encoding encoding, Packed body) throws IOException {
    encodings.add(encoding);
    DataPageHeader data = new DataPageHeader(count, encoding, Encoding.RLE, Encoding.RLE);
    pages.add(page(new PageHeader().setType(PageType.DATA_PAGE).setData_page_header(data), body));
    entries += count;
  }

  final void putDictionary(int count, Encoding encoding, ByteList body) throws IOException {
    encodings.add(encoding);
    DictionaryPageHeader header = new DictionaryPageHeader(count, encoding);
    pages.add(
        0,
        page(
            new PageHeader().setType(PageType.DICTIONARY_PAGE).setDictionary_page_header(header),
            pack(body)));
    dictionaryBytes = pages.get(0).length;
  }

  /** Writes the pages that have been ended, from this position of the file on. */
  final ColumnChunk writeTo(OutputStream out, long position) throws IOException {
    end();
    long size = 0;
    for (byte[] page : pages) {
      out.write(page);
      size += page.length;
    }
    ColumnMetaData column =
        new ColumnMetaData(
            leaf.type(),
            List.copyOf(encodings),
            List.of(leaf.descriptor().getPath()),
            CompressionCodec.ZSTD,
            entries,
            plainBytes,
            size,
            position + dictionaryBytes);
    if (dictionaryBytes > 0) {
      column.setDictionary_page_offset(position);
    }
    return new ColumnChunk(0).setMeta_data(column);
  }

  /** The body's spare room takes the packed bytes. */
  static Packed pack(ByteList body) {
    int size = body.size();
    int room = Math.toIntExact(Zstd.compressBound(size));
    byte[] bytes = body.reserve(room);
    long length = Zstd.compressByteArray(bytes, size, room, bytes, 0, size, LEVEL);
    return new Packed(ByteBuffer.wrap(bytes, size, (int) length), size);
  }

  private byte[] page(PageHeader header, Packed body) throws IOException {
    CRC32 checksum = new CRC32();
    checksum.update(body.frame().duplicate());
    int length = body.frame().remaining();
    header
        .setUncompressed_page_size(body.plainBytes())
        .setCompressed_page_size(length)
        .setCrc((int) checksum.getValue());
    ByteArrayOutputStream start = new ByteArrayOutputStream();
    Util.writePageHeader(header, start);
    plainBytes += start.size() + body.plainBytes();
    return ByteBuffer.allocate(start.size() + length)
        .put(start.toByteArray())
        .put(body.frame())
        .array();
  }
}
