package org.puzzlemill.formats.write.parquet;

import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.ByteBuffer;
import java.util.ArrayList;
import java.util.EnumSet;
import java.util.List;
import java.util.Set;
import java.util.zip.CRC32;
import org.apache.parquet.bytes.BytesInput;
import org.apache.parquet.column.ParquetProperties;
import org.apache.parquet.column.page.DictionaryPage;
import org.apache.parquet.column.values.ValuesWriter;
import org.apache.parquet.format.ColumnChunk;
import org.apache.parquet.format.ColumnMetaData;
import org.apache.parquet.format.CompressionCodec;
import org.apache.parquet.format.DataPageHeader;
import org.apache.parquet.format.DictionaryPageHeader;
import org.apache.parquet.format.Encoding;
import org.apache.parquet.format.PageHeader;
import org.apache.parquet.format.PageType;
import org.apache.parquet.format.Util;
import org.apache.parquet.io.api.Binary;
import org.jspecify.annotations.Nullable;
import org.puzzlemill.formats.parquet.ParquetHead;
import org.puzzlemill.formats.parquet.ParquetSchema.Leaf;
import org.xerial.snappy.Snappy;

/** Gathers one column of one row group, as pages of version 1 in Snappy, each with a checksum. */
final class ChunkWriter {
  /** A column of puzzles has no use for a dictionary, and a small limit shows that soon. */
  private static final ParquetProperties ENCODERS =
      ParquetProperties.builder().withDictionaryPageSize(64 << 10).build();

  private final Leaf leaf;
  private final ValuesWriter repetitions;
  private final ValuesWriter definitions;
  private final ValuesWriter values;
  private final @Nullable CategoryEncoder categories;
  private final int knownCategories;
  private final List<byte[]> pages = new ArrayList<>();
  private final Set<Encoding> encodings = EnumSet.of(Encoding.RLE);
  private int entriesInPage;
  private long entries;
  private long plainBytes;

  ChunkWriter(ParquetHead head, Leaf leaf) {
    this.leaf = leaf;
    repetitions = ENCODERS.newRepetitionLevelWriter(leaf.descriptor());
    definitions = ENCODERS.newDefinitionLevelWriter(leaf.descriptor());
    categories = head.isCategorical(leaf) ? CategoryEncoder.of(leaf) : null;
    values = categories == null ? ENCODERS.newValuesWriter(leaf.descriptor()) : categories.writer();
    knownCategories = head.categories(leaf).size();
    if (categories != null) {
      startDictionary(head.categories(leaf));
    }
  }

  /** A page that is thrown away leaves its values in the dictionary, in their order. */
  private void startDictionary(List<Binary> known) {
    for (Binary category : known) {
      if (leaf.holdsBytes()) {
        values.writeBytes(category);
      } else {
        writeNumber(ByteBuffer.wrap(category.getBytes()).getLong());
      }
    }
    values.reset();
  }

  /** How many categories the values have added to those of the head. */
  int addedCategories() {
    return categories == null ? 0 : categories.size().getAsInt() - knownCategories;
  }

  void addLevels(int repetition, int definition) {
    repetitions.writeInteger(repetition);
    definitions.writeInteger(definition);
    entriesInPage++;
  }

  void addNumber(int repetition, long bits) {
    addLevels(repetition, leaf.definition());
    writeNumber(bits);
  }

  private void writeNumber(long bits) {
    switch (leaf.type()) {
      case BOOLEAN -> values.writeBoolean(bits != 0);
      case INT32 -> values.writeInteger((int) bits);
      case FLOAT -> values.writeFloat(Float.intBitsToFloat((int) bits));
      case DOUBLE -> values.writeDouble(Double.longBitsToDouble(bits));
      default -> values.writeLong(bits);
    }
  }

  void addBytes(int repetition, Binary bytes) {
    addLevels(repetition, leaf.definition());
    values.writeBytes(bytes);
  }

  void endPage() throws IOException {
    // The bytes come first: asking for them is what settles the encoding.
    BytesInput body =
        BytesInput.concat(repetitions.getBytes(), definitions.getBytes(), values.getBytes());
    DataPageHeader data =
        new DataPageHeader(entriesInPage, use(values.getEncoding()), Encoding.RLE, Encoding.RLE);
    pages.add(page(new PageHeader().setType(PageType.DATA_PAGE).setData_page_header(data), body));
    entries += entriesInPage;
    entriesInPage = 0;
    repetitions.reset();
    definitions.reset();
    values.reset();
  }

  /** Writes the pages that have been ended, from this position of the file on. */
  ColumnChunk writeTo(OutputStream out, long position) throws IOException {
    byte[] dictionary = dictionary();
    out.write(dictionary);
    long size = dictionary.length;
    for (byte[] page : pages) {
      out.write(page);
      size += page.length;
    }
    ColumnMetaData column =
        new ColumnMetaData(
            leaf.type(),
            List.copyOf(encodings),
            List.of(leaf.descriptor().getPath()),
            CompressionCodec.SNAPPY,
            entries,
            plainBytes,
            size,
            position + dictionary.length);
    if (dictionary.length > 0) {
      column.setDictionary_page_offset(position);
    }
    return new ColumnChunk(0).setMeta_data(column);
  }

  private byte[] dictionary() throws IOException {
    DictionaryPage words = values.toDictPageAndClose();
    if (words == null && categories == null) {
      return new byte[0];
    } else if (words == null) {
      // A categorical column of nulls alone still refers to its dictionary.
      words = new DictionaryPage(BytesInput.empty(), 0, org.apache.parquet.column.Encoding.PLAIN);
    }
    DictionaryPageHeader header =
        new DictionaryPageHeader(words.getDictionarySize(), use(words.getEncoding()));
    return page(
        new PageHeader().setType(PageType.DICTIONARY_PAGE).setDictionary_page_header(header),
        words.getBytes());
  }

  private Encoding use(org.apache.parquet.column.Encoding ofLibrary) {
    Encoding encoding = Encoding.valueOf(ofLibrary.name());
    encodings.add(encoding);
    return encoding;
  }

  private byte[] page(PageHeader header, BytesInput body) throws IOException {
    ByteArrayOutputStream page = new ByteArrayOutputStream(Math.toIntExact(body.size()));
    body.writeAllTo(page);
    byte[] packed = Snappy.compress(page.toByteArray());
    CRC32 checksum = new CRC32();
    checksum.update(packed);
    header
        .setUncompressed_page_size(page.size())
        .setCompressed_page_size(packed.length)
        .setCrc((int) checksum.getValue());
    page.reset();
    Util.writePageHeader(header, page);
    plainBytes += page.size() + body.size();
    page.write(packed);
    return page.toByteArray();
  }
}
