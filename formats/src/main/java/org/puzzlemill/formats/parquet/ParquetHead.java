package org.puzzlemill.formats.parquet;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import java.util.function.Function;
import java.util.function.ToLongFunction;
import java.util.stream.Stream;
import org.apache.parquet.format.FileMetaData;
import org.apache.parquet.format.KeyValue;
import org.apache.parquet.format.RowGroup;
import org.apache.parquet.format.Type;
import org.apache.parquet.format.Util;
import org.apache.parquet.io.api.Binary;
import org.puzzlemill.formats.parquet.ColumnTraits.Categorical;
import org.puzzlemill.formats.parquet.ParquetSchema.Leaf;
import org.puzzlemill.solver.core.Packer;
import org.puzzlemill.solver.core.Unpacker;

/**
 * All that a file has besides its rows: the schema, the key-value metadata in which Arrow and
 * pandas keep their own types, and the categories of its categorical columns. Stores keep it as
 * bytes.
 *
 * <pre>
 * head        | the footer of a file without rows | if any: a count, and that many categories |
 * categories  | column, from 0 | count | that many values |
 * </pre>
 */
public final class ParquetHead {
  private final ParquetSchema schema;
  private final List<KeyValue> metadata;
  private final List<ColumnTraits> traits;
  private final Map<Integer, List<Binary>> categories = new TreeMap<>();

  /** It has no categories until they are {@linkplain #setCategories set}. */
  public ParquetHead(ParquetSchema schema, List<KeyValue> metadata) {
    this.schema = schema;
    this.metadata = metadata;
    Optional<ArrowSchema> arrow = arrowSchema();
    Optional<PandasMetadata> pandas = pandasMetadata();
    Function<Leaf, ColumnTraits> traitsOf =
        leaf ->
            arrow
                .map(found -> traits(found, leaf))
                .or(() -> pandas.map(found -> traits(found, leaf)))
                .orElse(ColumnTraits.NONE);
    traits = schema.leaves().stream().map(traitsOf).toList();
  }

  /** Arrow stores categories only of texts and bytes. Those of numbers become plain numbers. */
  private static ColumnTraits traits(ArrowSchema arrow, Leaf leaf) {
    ColumnTraits traits = arrow.traits(leaf.index());
    return leaf.type() == Type.BYTE_ARRAY
        ? traits
        : new ColumnTraits(Categorical.NO, traits.listLengths());
  }

  /** fastparquet writes pandas' metadata without Arrow's schema, and stores numbers' categories. */
  private static ColumnTraits traits(PandasMetadata pandas, Leaf leaf) {
    return switch (leaf.type()) {
      case BYTE_ARRAY, INT32, INT64, FLOAT, DOUBLE ->
          new ColumnTraits(pandas.categorical(leaf.name()), List.of());
      case BOOLEAN, INT96, FIXED_LEN_BYTE_ARRAY -> ColumnTraits.NONE;
    };
  }

  /** Reads what {@link #toBytes} gave. */
  public static ParquetHead of(byte[] bytes) {
    ByteArrayInputStream in = new ByteArrayInputStream(bytes);
    FileMetaData footer;
    try {
      footer = Util.readFileMetaData(in);
    } catch (IOException e) {
      throw new IllegalArgumentException("the head is no Parquet schema", e);
    }
    ParquetHead head =
        new ParquetHead(
            new ParquetSchema(footer.getSchema()),
            footer.isSetKey_value_metadata() ? footer.getKey_value_metadata() : List.of());
    if (in.available() > 0) {
      Unpacker rest = new Unpacker(bytes, bytes.length - in.available());
      for (int columns = rest.getCount(); columns > 0; columns--) {
        head.categories.put(
            rest.getInt(),
            Stream.generate(() -> Binary.fromConstantByteArray(rest.getBytes()))
                .limit(rest.getCount())
                .toList());
      }
    }
    return head;
  }

  public byte[] toBytes() throws IOException {
    ByteArrayOutputStream bytes = new ByteArrayOutputStream();
    Util.writeFileMetaData(footer(List.of(), metadata), bytes);
    if (!categories.isEmpty()) {
      Packer out = new Packer(256).putNumber(categories.size());
      categories.forEach(
          (column, values) -> {
            out.putNumber(column).putNumber(values.size());
            values.forEach(value -> out.putBytes(value.getBytes()));
          });
      bytes.write(out.toBytes());
    }
    return bytes.toByteArray();
  }

  public ParquetSchema schema() {
    return schema;
  }

  /** Whether readers take the column's dictionary for its categories. */
  public boolean isCategorical(Leaf leaf) {
    return traits.get(leaf.index()).categorical() != Categorical.NO;
  }

  public boolean isOrdered(Leaf leaf) {
    return traits.get(leaf.index()).categorical() == Categorical.ORDERED;
  }

  /**
   * A number is the eight bytes of its {@linkplain Entries#addNumber bits}, big-endian. Rows may
   * have further values, as when they come from another file.
   */
  public List<Binary> categories(Leaf leaf) {
    return categories.getOrDefault(leaf.index(), List.of());
  }

  public void setCategories(Leaf leaf, List<Binary> values) {
    categories.put(leaf.index(), values);
  }

  /** Whether the rows under another head can be written under this one. */
  public boolean accepts(ParquetHead other) {
    return schema.hasFieldsOf(other.schema)
        && schema.leaves().stream().allMatch(leaf -> accepts(other, leaf));
  }

  /** A new category has no place in an order, and a list of a fixed length takes no other. */
  private boolean accepts(ParquetHead other, Leaf leaf) {
    List<Integer> lengths = traits.get(leaf.index()).listLengths();
    return (!isOrdered(leaf) || categories(leaf).equals(other.categories(leaf)))
        && (lengths.isEmpty() || lengths.equals(other.traits.get(leaf.index()).listLengths()));
  }

  /**
   * The footer of a new file. It leaves out pandas' range index, which numbers the rows of the old
   * file.
   *
   * @param categoryCounts at least the number of categories that a column has in the new file
   */
  public FileMetaData footer(List<RowGroup> groups, ToLongFunction<Leaf> categoryCounts) {
    Map<String, String> changed = new TreeMap<>();
    arrowSchema()
        .ifPresent(
            arrow -> {
              arrow.dropRangeIndex();
              for (Leaf leaf : schema.leaves()) {
                arrow.makeRoom(leaf.index(), categoryCounts.applyAsLong(leaf));
              }
              changed.put(ArrowSchema.KEY, arrow.toBase64());
            });
    pandasMetadata()
        .map(pandas -> new String(pandas.withoutRangeIndex(), UTF_8))
        .ifPresent(json -> changed.put(PandasMetadata.KEY, json));
    return footer(
        groups,
        metadata.stream()
            .map(pair -> pair.deepCopy().setValue(changed.getOrDefault(pair.key, pair.value)))
            .toList());
  }

  private FileMetaData footer(List<RowGroup> groups, List<KeyValue> pairs) {
    long rows = groups.stream().mapToLong(RowGroup::getNum_rows).sum();
    FileMetaData footer = new FileMetaData(1, schema.elements(), rows, groups);
    return pairs.isEmpty() ? footer : footer.setKey_value_metadata(pairs);
  }

  private Optional<ArrowSchema> arrowSchema() {
    return value(ArrowSchema.KEY).flatMap(text -> ArrowSchema.of(text, schema.leaves().size()));
  }

  private Optional<PandasMetadata> pandasMetadata() {
    return value(PandasMetadata.KEY).map(text -> new PandasMetadata(text.getBytes(UTF_8)));
  }

  private Optional<String> value(String key) {
    return metadata.stream()
        .filter(pair -> pair.getKey().equals(key))
        .findFirst()
        .map(KeyValue::getValue);
  }
}
