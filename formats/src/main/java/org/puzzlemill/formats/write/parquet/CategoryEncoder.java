package org.puzzlemill.formats.write.parquet;

import java.util.List;
import java.util.Objects;
import org.apache.parquet.bytes.BytesInput;
import org.apache.parquet.bytes.HeapByteBufferAllocator;
import org.apache.parquet.column.Encoding;
import org.apache.parquet.column.page.DictionaryPage;
import org.apache.parquet.column.values.dictionary.DictionaryValuesWriter.PlainBinaryDictionaryValuesWriter;
import org.apache.parquet.io.api.Binary;

/**
 * Encodes a categorical column. Its dictionary starts with the known categories in their order,
 * used or not. It never falls back to plain values, which polars cannot read in such a column.
 */
final class CategoryEncoder extends PlainBinaryDictionaryValuesWriter {
  private final int known;

  CategoryEncoder(List<Binary> categories) {
    super(
        Integer.MAX_VALUE,
        Encoding.RLE_DICTIONARY,
        Encoding.PLAIN,
        HeapByteBufferAllocator.getInstance());
    // A page that is thrown away leaves its values in the dictionary.
    categories.forEach(this::writeBytes);
    reset();
    known = categories.size();
  }

  /** How many values were not among the known categories. */
  int added() {
    return getDictionarySize() - known;
  }

  /** The library gives no page for an empty dictionary, but the data pages refer to one. */
  @Override
  public DictionaryPage toDictPageAndClose() {
    return Objects.requireNonNullElse(
        super.toDictPageAndClose(), new DictionaryPage(BytesInput.empty(), 0, Encoding.PLAIN));
  }
}
