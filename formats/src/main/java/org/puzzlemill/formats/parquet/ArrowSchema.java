package org.puzzlemill.formats.parquet;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.nio.ByteBuffer;
import java.util.ArrayList;
import java.util.Base64;
import java.util.List;
import java.util.Optional;
import org.puzzlemill.formats.parquet.ColumnTraits.Categorical;

/**
 * Arrow's own schema, which pyarrow and polars keep in a file's metadata as an IPC message in
 * Base64. Its leaves are the file's columns, in their order. It is changed only in place, so that
 * all that this class does not know stays as it is.
 */
final class ArrowSchema {
  static final String KEY = "ARROW:schema";

  // The numbers of fields in Arrow's Message.fbs and Schema.fbs.
  private static final int MESSAGE_HEADER = 2;
  private static final int SCHEMA_FIELDS = 1;
  private static final int SCHEMA_METADATA = 2;
  private static final int PAIR_KEY = 0;
  private static final int PAIR_VALUE = 1;
  private static final int FIELD_TYPE_TAG = 2;
  private static final int FIELD_TYPE = 3;
  private static final int FIELD_DICTIONARY = 4;
  private static final int FIELD_CHILDREN = 5;
  private static final int DICTIONARY_INDEX_TYPE = 1;
  private static final int DICTIONARY_IS_ORDERED = 2;
  private static final int INT_BITS = 0;
  private static final int INT_IS_SIGNED = 1;
  private static final int LIST_LENGTH = 0;

  private static final int TAG_OF_FIXED_SIZE_LIST = 16;
  private static final int MAX_PAIRS = 1 << 14;

  private final byte[] message;
  private final int columnCount;
  private final List<Column> columns = new ArrayList<>();
  private final Optional<ByteBuffer> pandas;

  /** {@code index} is the integer type that numbers a dictionary's entries. */
  private record Column(ColumnTraits traits, Optional<FlatTable> index, long capacity) {}

  private ArrowSchema(String base64, int columnCount) {
    message = Base64.getDecoder().decode(base64);
    this.columnCount = columnCount;
    // The message follows its length, and since Arrow 0.15 four bytes of ones before that.
    int start = ByteBuffer.wrap(message).getInt() == -1 ? 8 : 4;
    FlatTable schema = FlatTable.root(message, start).table(MESSAGE_HEADER).orElseThrow();
    schema.tables(SCHEMA_FIELDS, columnCount + 1).forEach(field -> add(field, List.of(), 1));
    pandas =
        schema.tables(SCHEMA_METADATA, MAX_PAIRS).stream()
            .filter(pair -> pair.string(PAIR_KEY).equals(UTF_8.encode(PandasMetadata.KEY)))
            .findFirst()
            .map(pair -> pair.string(PAIR_VALUE));
  }

  /** Empty if the text is no schema of so many columns. The file's values are good without it. */
  static Optional<ArrowSchema> of(String base64, int columnCount) {
    try {
      return Optional.of(new ArrowSchema(base64, columnCount))
          .filter(schema -> schema.columns.size() == columnCount);
    } catch (RuntimeException malformed) {
      return Optional.empty();
    }
  }

  private void add(FlatTable field, List<Integer> outerLengths, int depth) {
    if (depth > ParquetSchema.MAX_DEPTH || columns.size() == columnCount) {
      throw new IllegalArgumentException("Arrow's schema is larger than the file's");
    }
    List<Integer> lengths = new ArrayList<>(outerLengths);
    if (field.getByte(FIELD_TYPE_TAG) == TAG_OF_FIXED_SIZE_LIST) {
      lengths.add(field.table(FIELD_TYPE).orElseThrow().getInt(LIST_LENGTH));
    }
    List<FlatTable> children = field.tables(FIELD_CHILDREN, columnCount + 1);
    children.forEach(child -> add(child, lengths, depth + 1));
    if (children.isEmpty()) {
      Optional<FlatTable> dictionary = field.table(FIELD_DICTIONARY);
      Categorical categorical =
          dictionary
              .map(found -> Categorical.of(found.getByte(DICTIONARY_IS_ORDERED) != 0))
              .orElse(Categorical.NO);
      Optional<FlatTable> index = dictionary.flatMap(found -> found.table(DICTIONARY_INDEX_TYPE));
      columns.add(
          new Column(
              new ColumnTraits(categorical, lengths),
              index,
              index.map(ArrowSchema::capacity).orElse(Long.MAX_VALUE)));
    }
  }

  private static long capacity(FlatTable integer) {
    int bits = integer.getInt(INT_BITS);
    return bits == Byte.SIZE || bits == Short.SIZE
        ? 1L << (integer.getByte(INT_IS_SIGNED) == 0 ? bits : bits - 1)
        : Long.MAX_VALUE;
  }

  ColumnTraits traits(int column) {
    return columns.get(column).traits();
  }

  /** Widens a column's index to 32 bits if it cannot number so many categories. */
  void makeRoom(int column, long categories) {
    if (categories > columns.get(column).capacity()) {
      columns.get(column).index().orElseThrow().setInt(INT_BITS, Integer.SIZE);
    }
  }

  /** The schema has its own copy of pandas' metadata, and that is the one which pyarrow reads. */
  void dropRangeIndex() {
    pandas.ifPresent(
        json -> {
          byte[] text = new byte[json.remaining()];
          json.get(0, text).put(0, new PandasMetadata(text).withoutRangeIndex());
        });
  }

  String toBase64() {
    return Base64.getEncoder().encodeToString(message);
  }
}
