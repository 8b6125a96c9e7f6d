package org.puzzlemill.formats.write.parquet;

import java.io.Closeable;
import java.io.IOException;
import java.io.OutputStream;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;
import java.util.function.IntConsumer;
import org.apache.parquet.format.ConvertedType;
import org.apache.parquet.format.FieldRepetitionType;
import org.apache.parquet.format.LogicalType;
import org.apache.parquet.format.SchemaElement;
import org.apache.parquet.format.StringType;
import org.apache.parquet.io.api.Binary;
import org.puzzlemill.formats.parquet.ParquetHead;
import org.puzzlemill.formats.parquet.ParquetSchema;
import org.puzzlemill.formats.parquet.ParquetSchema.Leaf;
import org.puzzlemill.solver.batch.block.Block;
import org.puzzlemill.solver.batch.block.Boards;
import org.puzzlemill.solver.batch.block.ByteList;
import org.puzzlemill.solver.batch.block.Column;
import org.puzzlemill.solver.batch.block.Field;
import org.puzzlemill.solver.batch.block.Numbers;
import org.puzzlemill.solver.batch.block.Texts;
import org.puzzlemill.solver.batch.block.Type;
import org.puzzlemill.solver.batch.block.Words;
import org.puzzlemill.solver.batch.classic.Classics;
import org.puzzlemill.solver.batch.corpus.Row;

/** Writes results as typed columns, in which an empty value is null. For one thread at a time. */
public final class ParquetRows implements Closeable {
  private final List<Field<?>> columns;
  private final ParquetSchema schema;
  private final ParquetFile file;
  private final ByteList grid = new ByteList();

  public ParquetRows(OutputStream out, List<Field<?>> columns) {
    this.columns = List.copyOf(columns);
    List<SchemaElement> elements = new ArrayList<>();
    elements.add(new SchemaElement("schema").setNum_children(columns.size()));
    columns.forEach(field -> elements.add(element(field)));
    schema = new ParquetSchema(elements);
    file = new ParquetFile(out, new ParquetHead(schema, List.of()));
  }

  private static SchemaElement element(Field<?> field) {
    SchemaElement element =
        new SchemaElement(field.name()).setRepetition_type(FieldRepetitionType.OPTIONAL);
    return switch (field.type()) {
      case WHOLE -> element.setType(org.apache.parquet.format.Type.INT64);
      case DECIMAL -> element.setType(org.apache.parquet.format.Type.DOUBLE);
      case FLAG -> element.setType(org.apache.parquet.format.Type.BOOLEAN);
      case WORD, TEXT, BOARD ->
          element
              .setType(org.apache.parquet.format.Type.BYTE_ARRAY)
              .setConverted_type(ConvertedType.UTF8)
              .setLogicalType(LogicalType.STRING(new StringType()));
    };
  }

  /** Adds some of a block's rows. Nothing of the block is kept. */
  public void add(Block block, BitSet rows) throws IOException {
    for (Leaf leaf : schema.leaves()) {
      Field<?> field = columns.get(leaf.index());
      Field<Texts> spelling = field.spelling();
      Column column = spelling == null ? block.get(field) : block.get(spelling);
      IntConsumer value =
          spelling == null ? values(block, field, leaf) : inputs(block.get(spelling), field, leaf);
      for (int row = rows.nextSetBit(0); row >= 0; row = rows.nextSetBit(row + 1)) {
        if (column.isEmpty(row)) {
          file.addAbsent(leaf, 0, 0);
        } else {
          value.accept(row);
        }
      }
    }
    file.endRows(rows.cardinality());
  }

  /** Completes the file, and leaves the stream open. */
  @Override
  public void close() throws IOException {
    file.finish();
  }

  /** The input's own values come from their texts, as a block's numbers lack -2^63 and -0.0. */
  private IntConsumer inputs(Texts texts, Field<?> field, Leaf leaf) {
    return switch (field.type()) {
      case WHOLE -> row -> file.addNumber(leaf, 0, Long.parseLong(texts.get(row)));
      case DECIMAL ->
          row ->
              file.addNumber(leaf, 0, Double.doubleToLongBits(Double.parseDouble(texts.get(row))));
      case FLAG -> row -> file.addNumber(leaf, 0, texts.get(row).equals("true") ? 1 : 0);
      case WORD, TEXT, BOARD -> texts(texts, leaf);
    };
  }

  private IntConsumer texts(Texts texts, Leaf leaf) {
    return row -> addText(leaf, texts.array(), texts.start(row), texts.length(row));
  }

  /** What adds the value of a row that has one. */
  private IntConsumer values(Block block, Field<?> field, Leaf leaf) {
    Column column = block.get(field);
    if (column instanceof Numbers numbers) {
      return row -> file.addNumber(leaf, 0, numbers.get(row));
    } else if (column instanceof Words words && field.type() == Type.FLAG) {
      return row -> file.addNumber(leaf, 0, words.get(row).equals("true") ? 1 : 0);
    } else if (column instanceof Words words) {
      Binary[] byCode = words.words().stream().map(Binary::fromString).toArray(Binary[]::new);
      return row -> file.addBytes(leaf, 0, byCode[words.code(row)]);
    } else if (column instanceof Texts texts) {
      return texts(texts, leaf);
    }
    return row -> addBoard(block, field, (Boards) column, leaf, row);
  }

  private void addBoard(Block block, Field<?> field, Boards boards, Leaf leaf, int row) {
    grid.clear();
    if (boards.hasGrid(row)) {
      Classics.addText(boards, row, grid);
    } else {
      Object text = new Row(block, row).value(field);
      grid.add(text == null ? "" : text.toString());
    }
    addText(leaf, grid.array(), 0, grid.size());
  }

  private void addText(Leaf leaf, byte[] bytes, int start, int length) {
    if (length == 0) {
      file.addAbsent(leaf, 0, 0);
    } else {
      file.addBytes(leaf, 0, Binary.fromReusedByteArray(bytes, start, length));
    }
  }
}
