package org.puzzlemill.formats.write.parquet;

import static org.apache.parquet.column.Encoding.PLAIN;
import static org.apache.parquet.column.Encoding.RLE_DICTIONARY;

import java.util.function.IntSupplier;
import java.util.function.ToIntFunction;
import org.apache.parquet.bytes.ByteBufferAllocator;
import org.apache.parquet.bytes.HeapByteBufferAllocator;
import org.apache.parquet.column.values.dictionary.DictionaryValuesWriter;
import org.apache.parquet.column.values.dictionary.DictionaryValuesWriter.PlainBinaryDictionaryValuesWriter;
import org.apache.parquet.column.values.dictionary.DictionaryValuesWriter.PlainDoubleDictionaryValuesWriter;
import org.apache.parquet.column.values.dictionary.DictionaryValuesWriter.PlainFloatDictionaryValuesWriter;
import org.apache.parquet.column.values.dictionary.DictionaryValuesWriter.PlainIntegerDictionaryValuesWriter;
import org.apache.parquet.column.values.dictionary.DictionaryValuesWriter.PlainLongDictionaryValuesWriter;
import org.puzzlemill.formats.parquet.ParquetSchema.Leaf;

/**
 * Encodes a categorical column. Unlike the library's usual encoders, it never falls back from the
 * dictionary to plain values, which polars and fastparquet cannot read in such a column.
 *
 * @param size gives the number of entries in the dictionary
 */
record CategoryEncoder(DictionaryValuesWriter writer, IntSupplier size) {
  private static final int NO_LIMIT = Integer.MAX_VALUE;
  private static final ByteBufferAllocator HEAP = HeapByteBufferAllocator.getInstance();

  static CategoryEncoder of(Leaf leaf) {
    return switch (leaf.type()) {
      case BYTE_ARRAY ->
          of(
              new PlainBinaryDictionaryValuesWriter(NO_LIMIT, RLE_DICTIONARY, PLAIN, HEAP),
              it -> it.getDictionarySize());
      case INT32 ->
          of(
              new PlainIntegerDictionaryValuesWriter(NO_LIMIT, RLE_DICTIONARY, PLAIN, HEAP),
              it -> it.getDictionarySize());
      case INT64 ->
          of(
              new PlainLongDictionaryValuesWriter(NO_LIMIT, RLE_DICTIONARY, PLAIN, HEAP),
              it -> it.getDictionarySize());
      case FLOAT ->
          of(
              new PlainFloatDictionaryValuesWriter(NO_LIMIT, RLE_DICTIONARY, PLAIN, HEAP),
              it -> it.getDictionarySize());
      case DOUBLE ->
          of(
              new PlainDoubleDictionaryValuesWriter(NO_LIMIT, RLE_DICTIONARY, PLAIN, HEAP),
              it -> it.getDictionarySize());
      case BOOLEAN, INT96, FIXED_LEN_BYTE_ARRAY ->
          throw new IllegalArgumentException("a column of " + leaf.type() + " has no categories");
    };
  }

  /** The library tells the size only in each writer's own class. */
  private static <W extends DictionaryValuesWriter> CategoryEncoder of(
      W writer, ToIntFunction<W> size) {
    return new CategoryEncoder(writer, () -> size.applyAsInt(writer));
  }
}
