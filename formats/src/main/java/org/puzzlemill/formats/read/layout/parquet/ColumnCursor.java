package org.puzzlemill.formats.read.layout.parquet;

import java.io.IOException;
import java.nio.ByteBuffer;
import java.util.Objects;
import java.util.zip.CRC32;
import org.apache.parquet.bytes.BytesInput;
import org.apache.parquet.column.Dictionary;
import org.apache.parquet.column.Encoding;
import org.apache.parquet.column.page.DictionaryPage;
import org.apache.parquet.column.values.ValuesReader;
import org.apache.parquet.column.values.rle.RunLengthBitPackingHybridDecoder;
import org.apache.parquet.format.ColumnMetaData;
import org.apache.parquet.format.DataPageHeader;
import org.apache.parquet.format.DataPageHeaderV2;
import org.apache.parquet.format.PageHeader;
import org.apache.parquet.io.api.Binary;
import org.jspecify.annotations.Nullable;
import org.puzzlemill.formats.parquet.ParquetSchema.Leaf;
import org.puzzlemill.formats.read.container.MemoryBudget;
import org.puzzlemill.solver.core.BadInputException;
import shaded.parquet.org.apache.thrift.TException;

/** Stands on one entry of a column in a row group, and holds only its page and the dictionary. */
final class ColumnCursor {
  /** Both levels, after the last entry. */
  static final int END = -1;

  /** What the library needs for a text in a dictionary, beside a copy of its bytes. */
  private static final int DICTIONARY_ENTRY_BYTES = 56;

  final Leaf leaf;
  private final FileStretch pages;
  private final Codec codec;
  private final long plainBytes;
  private final MemoryBudget budget;
  private @Nullable Dictionary dictionary;
  private @Nullable RunLengthBitPackingHybridDecoder repetitions;
  private @Nullable RunLengthBitPackingHybridDecoder definitions;
  private @Nullable ValuesReader values;
  private long entriesInLaterPages;
  private int entriesLeft;
  private long valuesLeft;
  private long pageMemory;
  private int repetition;
  private int definition;

  /** It stands before the first entry. */
  ColumnCursor(Leaf leaf, ColumnMetaData column, FileStretch pages, MemoryBudget budget) {
    Damage.unless(column.getType() == leaf.type(), "a column has another type than its field");
    this.leaf = leaf;
    this.pages = pages;
    this.budget = budget;
    codec = Codec.of(column.getCodec());
    plainBytes = column.getTotal_uncompressed_size();
    entriesInLaterPages = column.getNum_values();
  }

  int repetition() {
    return repetition;
  }

  int definition() {
    return definition;
  }

  /** Moves on. The value of an entry that has one must have been taken. */
  void advance() throws IOException, TException {
    while (entriesLeft == 0) {
      if (entriesInLaterPages == 0) {
        repetition = END;
        definition = END;
        return;
      }
      readPage();
    }
    entriesLeft--;
    repetition = repetitions == null ? 0 : repetitions.readInt();
    definition = definitions == null ? 0 : definitions.readInt();
  }

  /** The column's dictionary, if it has one. This is for a new cursor, and moves it. */
  @Nullable Dictionary dictionary() throws IOException, TException {
    readPage();
    return dictionary;
  }

  long takeNumber() {
    ValuesReader reader = reader();
    return switch (leaf.type()) {
      case BOOLEAN -> reader.readBoolean() ? 1 : 0;
      case INT32 -> reader.readInteger();
      case FLOAT -> Float.floatToRawIntBits(reader.readFloat());
      case DOUBLE -> Double.doubleToRawLongBits(reader.readDouble());
      default -> reader.readLong();
    };
  }

  Binary takeBytes() {
    return reader().readBytes();
  }

  private ValuesReader reader() {
    Damage.unless(valuesLeft-- > 0, "a page has fewer values than it states");
    return Objects.requireNonNull(values);
  }

  private void readPage() throws IOException, TException {
    repetitions = null;
    definitions = null;
    values = null;
    budget.giveBack(pageMemory);
    pageMemory = 0;
    PageHeader header = pages.fill(new PageHeader());
    int packedSize = header.getCompressed_page_size();
    int size = header.getUncompressed_page_size();
    pages.require(packedSize);
    Damage.unless(size >= 0 && size <= plainBytes, "a page is larger than its column");
    // Only a page that is not compressed is used where it lies.
    long passing = codec == Codec.NONE ? 0 : packedSize;
    budget.take(passing);
    hold(Math.max(size, packedSize));
    byte[] packed = pages.take(packedSize);
    if (header.isSetCrc()) {
      CRC32 checksum = new CRC32();
      checksum.update(packed);
      Damage.unless((int) checksum.getValue() == header.getCrc(), "a page's checksum is wrong");
    }
    switch (header.getType()) {
      case DICTIONARY_PAGE -> openDictionary(header, codec.unpack(packed, 0, size));
      case DATA_PAGE ->
          openFirstVersion(header.getData_page_header(), codec.unpack(packed, 0, size));
      case DATA_PAGE_V2 -> openSecondVersion(header.getData_page_header_v2(), packed, size);
      case INDEX_PAGE -> {}
    }
    budget.giveBack(passing);
  }

  private void hold(long bytes) {
    budget.take(bytes);
    pageMemory += bytes;
  }

  private void openDictionary(PageHeader header, ByteBuffer page) throws IOException {
    int count = header.getDictionary_page_header().getNum_values();
    int leastBytes = leaf.holdsBytes() ? 1 : Integer.BYTES;
    Damage.unless(
        dictionary == null && count >= 0 && count <= page.remaining() / leastBytes,
        "a dictionary is wrong");
    hold(page.remaining() + (leaf.holdsBytes() ? (long) count * DICTIONARY_ENTRY_BYTES : 0));
    pageMemory = 0; // It stays for as long as the row group, and so the budget, does.
    dictionary =
        Encoding.PLAIN.initDictionary(
            leaf.descriptor(), new DictionaryPage(BytesInput.from(page), count, Encoding.PLAIN));
  }

  private void openFirstVersion(DataPageHeader header, ByteBuffer page) throws IOException {
    int highestRepetition = leaf.descriptor().getMaxRepetitionLevel();
    ByteBuffer first = levels(page, highestRepetition, header.getRepetition_level_encoding());
    ByteBuffer second = levels(page, leaf.definition(), header.getDefinition_level_encoding());
    open(header.getNum_values(), first, second, page.slice(), header.getEncoding());
  }

  private static ByteBuffer levels(
      ByteBuffer page, int highest, org.apache.parquet.format.Encoding encoding) {
    if (highest == 0) {
      return ByteBuffer.allocate(0);
    } else if (encoding != org.apache.parquet.format.Encoding.RLE) {
      throw new BadInputException("Parquet with levels in " + encoding + " is not read");
    }
    return Decoders.prefixed(page);
  }

  /** Here the levels stand before what is compressed. */
  private void openSecondVersion(DataPageHeaderV2 header, byte[] packed, int size)
      throws IOException {
    int first = header.getRepetition_levels_byte_length();
    int second = header.getDefinition_levels_byte_length();
    ByteBuffer page = ByteBuffer.wrap(packed);
    hold(codec == Codec.NONE ? 0 : packed.length);
    open(
        header.getNum_values(),
        page.slice(0, first),
        page.slice(first, second),
        (header.isIs_compressed() ? codec : Codec.NONE)
            .unpack(packed, first + second, size - first - second),
        header.getEncoding());
  }

  private void open(
      int entries,
      ByteBuffer repetitionRuns,
      ByteBuffer definitionRuns,
      ByteBuffer data,
      org.apache.parquet.format.Encoding encoding)
      throws IOException {
    Damage.unless(
        entries >= 0 && entries <= entriesInLaterPages, "a page has more entries than its column");
    Decoders decoders = new Decoders(entries, this::hold);
    repetitions = decoders.levels(repetitionRuns, leaf.descriptor().getMaxRepetitionLevel());
    definitions = decoders.levels(definitionRuns, leaf.definition());
    Decoders.Values decoder =
        decoders.values(data, Encoding.valueOf(encoding.name()), leaf.descriptor(), dictionary);
    values = decoder.reader();
    valuesLeft = decoder.most();
    entriesLeft = entries;
    entriesInLaterPages -= entries;
  }
}
