package org.puzzlemill.formats.read.layout.parquet;

import static java.nio.charset.StandardCharsets.US_ASCII;

import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.channels.SeekableByteChannel;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Supplier;
import org.apache.parquet.format.ColumnChunk;
import org.apache.parquet.format.ColumnMetaData;
import org.apache.parquet.format.FileMetaData;
import org.apache.parquet.format.KeyValue;
import org.apache.parquet.format.RowGroup;
import org.apache.parquet.format.SchemaElement;
import org.jspecify.annotations.Nullable;
import org.puzzlemill.formats.parquet.ParquetSchema;
import org.puzzlemill.formats.parquet.ParquetSchema.Leaf;
import org.puzzlemill.formats.read.container.MemoryBudget;
import org.puzzlemill.solver.core.BadInputException;
import shaded.parquet.org.apache.thrift.TBase;
import shaded.parquet.org.apache.thrift.TException;
import shaded.parquet.org.apache.thrift.protocol.TField;
import shaded.parquet.org.apache.thrift.protocol.TProtocol;

/**
 * The metadata at a file's end. The list of row groups grows with the file, so it is never held: it
 * is gone through once to check it, and again as the groups are read.
 */
final class Footer {
  private static final int MAGIC_BYTES = 4;
  private static final int TAIL_BYTES = Integer.BYTES + MAGIC_BYTES;

  private final SeekableByteChannel file;
  private final long start;
  private final long end;
  private final ParquetSchema schema;
  private final List<KeyValue> metadata;
  private FileStretch groups;
  private int groupsLeft = -1;
  private long rowsInGroups;
  private long bytesInChunks;

  Footer(SeekableByteChannel file, long size) throws TException {
    this.file = file;
    end = size - TAIL_BYTES;
    start = end - length();
    groups = new FileStretch(file, end, end);
    FileStretch in = new FileStretch(file, start, end);
    List<SchemaElement> elements = List.of();
    List<KeyValue> pairs = List.of();
    long rows = -1;
    TProtocol thrift = in.metadata();
    for (TField field = thrift.readFieldBegin(); field.type != 0; field = thrift.readFieldBegin()) {
      FileMetaData._Fields known = FileMetaData._Fields.findByThriftId(field.id);
      if (known == FileMetaData._Fields.SCHEMA) {
        elements = list(thrift, SchemaElement::new);
      } else if (known == FileMetaData._Fields.KEY_VALUE_METADATA) {
        pairs = list(thrift, KeyValue::new);
      } else if (known == FileMetaData._Fields.NUM_ROWS) {
        rows = thrift.readI64();
      } else if (known == FileMetaData._Fields.ROW_GROUPS) {
        checkGroups(in, thrift.readListBegin().size);
      } else if (known == FileMetaData._Fields.ENCRYPTION_ALGORITHM) {
        throw encrypted();
      } else {
        thrift.skip(field.type);
      }
    }
    Damage.unless(groupsLeft >= 0, "its footer has no list of row groups");
    Damage.unless(rows == rowsInGroups, "its row groups do not add up to its number of rows");
    schema = new ParquetSchema(elements);
    metadata = pairs;
  }

  ParquetSchema schema() {
    return schema;
  }

  List<KeyValue> metadata() {
    return metadata;
  }

  /** The next row group that has rows, or null after the last. */
  @Nullable RowGroup nextGroup() throws TException {
    while (groupsLeft-- > 0) {
      RowGroup group = groups.fill(new RowGroup());
      if (group.getNum_rows() > 0) {
        Damage.unless(
            group.getColumnsSize() == schema.leaves().size(), "a row group has other columns");
        return group;
      }
    }
    return null;
  }

  ColumnCursor cursor(RowGroup group, Leaf leaf, MemoryBudget budget) {
    ColumnMetaData column = group.getColumns().get(leaf.index()).getMeta_data();
    return new ColumnCursor(leaf, column, pages(column), budget);
  }

  /** Where a column's pages are. */
  private FileStretch pages(ColumnMetaData column) {
    long dictionary = column.getDictionary_page_offset();
    long data = column.getData_page_offset();
    long from = dictionary > 0 && dictionary < data ? dictionary : data;
    long size = column.getTotal_compressed_size();
    Damage.unless(
        from >= MAGIC_BYTES && size >= 0 && size <= start - from, "a column lies outside the file");
    return new FileStretch(file, from, from + size);
  }

  private int length() {
    Damage.unless(end >= MAGIC_BYTES, "it has no footer");
    byte[] tail = new FileStretch(file, end, end + TAIL_BYTES).take(TAIL_BYTES);
    String magic = new String(tail, Integer.BYTES, MAGIC_BYTES, US_ASCII);
    if (magic.equals("PARE")) {
      throw encrypted();
    }
    int length = ByteBuffer.wrap(tail).order(ByteOrder.LITTLE_ENDIAN).getInt();
    Damage.unless(
        magic.equals("PAR1") && length > 0 && length <= end - MAGIC_BYTES, "it has no footer");
    return length;
  }

  private void checkGroups(FileStretch in, int count) throws TException {
    groups = new FileStretch(file, in.position(), end);
    groupsLeft = count;
    rowsInGroups = 0;
    for (int i = 0; i < count; i++) {
      RowGroup group = in.fill(new RowGroup());
      Damage.unless(group.getNum_rows() >= 0, "a row group has fewer rows than none");
      rowsInGroups = Math.addExact(rowsInGroups, group.getNum_rows());
      if (group.getNum_rows() > 0) {
        group.getColumns().forEach(this::checkChunk);
      }
    }
  }

  private void checkChunk(ColumnChunk chunk) {
    if (chunk.isSetCrypto_metadata()) {
      throw encrypted();
    } else if (chunk.isSetFile_path() && !chunk.getFile_path().isEmpty()) {
      throw new BadInputException("it holds only the metadata of other Parquet files");
    }
    Codec.of(chunk.getMeta_data().getCodec());
    bytesInChunks += pages(chunk.getMeta_data()).remaining();
    Damage.unless(bytesInChunks <= start, "its columns overlap");
  }

  private static <T extends TBase<?, ?>> List<T> list(TProtocol thrift, Supplier<T> blank)
      throws TException {
    List<T> list = new ArrayList<>();
    int size = thrift.readListBegin().size;
    if (size > 1 << 14) {
      throw new BadInputException("its schema has more than the limit of 16,384 parts");
    }
    while (list.size() < size) {
      T element = blank.get();
      element.read(thrift);
      list.add(element);
    }
    return list;
  }

  private static BadInputException encrypted() {
    return new BadInputException("the Parquet file is encrypted; write it again without that");
  }
}
