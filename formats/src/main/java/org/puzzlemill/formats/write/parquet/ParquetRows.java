package org.puzzlemill.formats.write.parquet;

import java.io.Closeable;
import java.io.IOException;
import java.io.OutputStream;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.List;
import java.util.Objects;
import java.util.function.IntUnaryOperator;
import java.util.stream.Stream;
import org.apache.parquet.format.ConvertedType;
import org.apache.parquet.format.FieldRepetitionType;
import org.apache.parquet.format.LogicalType;
import org.apache.parquet.format.SchemaElement;
import org.apache.parquet.format.StringType;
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
import org.puzzlemill.solver.puzzles.sudoku.nibbles.Nibbles;

/** Writes results as typed columns, in which an empty value is null. For one thread at a time. */
public final class ParquetRows implements Closeable {
  private final List<Field<?>> columns;
  private final ParquetSchema schema;
  private final ParquetFile<FlatChunk> file;
  private final ByteList grid = new ByteList();

  public ParquetRows(OutputStream out, List<Field<?>> columns) {
    this.columns = List.copyOf(columns);
    List<SchemaElement> elements = new ArrayList<>();
    elements.add(new SchemaElement("schema").setNum_children(columns.size()));
    columns.forEach(field -> elements.add(element(field)));
    schema = new ParquetSchema(elements);
    List<ByteList> values = Stream.generate(ByteList::new).limit(columns.size()).toList();
    ByteList page = new ByteList();
    file =
        new ParquetFile<>(
            out,
            new ParquetHead(schema, List.of()),
            leaf -> new FlatChunk(leaf, values.get(leaf.index()), page));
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
    int[] chosen = new int[rows.cardinality()];
    for (int place = 0, row = -1; place < chosen.length; place++) {
      row = rows.nextSetBit(row + 1);
      chosen[place] = row;
    }
    long bytes = 0;
    for (Leaf leaf : schema.leaves()) {
      FlatChunk chunk = file.chunk(leaf);
      long before = chunk.heldBytes();
      add(block, columns.get(leaf.index()), chosen, chunk);
      chunk.endRows(chosen.length);
      bytes += chunk.heldBytes() - before;
    }
    file.endRows(chosen.length, bytes + chosen.length);
  }

  /** Completes the file, and leaves the stream open. */
  @Override
  public void close() throws IOException {
    file.finish();
  }

  private void add(Block block, Field<?> field, int[] rows, FlatChunk chunk) {
    Column column = field.spelling() == null ? block.get(field) : block.get(field.spelling());
    if (rows.length == 0 || column.isBlank(block.size())) {
      return;
    }
    if (column instanceof Numbers numbers) {
      addNumbers(numbers, rows, chunk);
    } else if (column instanceof Words words) {
      addWords(words, field.type() == Type.FLAG, block.size(), rows, chunk);
    } else if (column instanceof Texts texts) {
      addTexts(texts, field.type(), rows, chunk);
    } else {
      addBoards(block, field, (Boards) column, rows, chunk);
    }
  }

  private static void addNumbers(Numbers numbers, int[] rows, FlatChunk chunk) {
    for (int place = 0; place < rows.length; place++) {
      if (!numbers.isEmpty(rows[place])) {
        chunk.addNumber(place, numbers.get(rows[place]));
      }
    }
  }

  /** Only the words that these rows have go into the dictionary. */
  private static void addWords(
      Words words, boolean areFlags, int size, int[] rows, FlatChunk chunk) {
    IntUnaryOperator translate =
        code ->
            areFlags
                ? Boolean.compare(words.words().get(code).equals("true"), false)
                : chunk.codeOf(words.words().get(code));
    if (words.isConstant(size)) {
      chunk.addCodes(rows.length, translate.applyAsInt(words.code(0)));
      return;
    }
    int[] codes = new int[words.words().size()];
    Arrays.fill(codes, -1);
    for (int place = 0; place < rows.length; place++) {
      int own = words.code(rows[place]);
      if (own >= 0) {
        if (codes[own] < 0) {
          codes[own] = translate.applyAsInt(own);
        }
        chunk.addCode(place, codes[own]);
      }
    }
  }

  /** The input's own values come from their texts, as a block's numbers lack -2^63 and -0.0. */
  private static void addTexts(Texts texts, Type type, int[] rows, FlatChunk chunk) {
    for (int place = 0; place < rows.length; place++) {
      int row = rows[place];
      if (!texts.isEmpty(row)) {
        switch (type) {
          case WHOLE -> chunk.addNumber(place, Long.parseLong(texts.get(row)));
          case DECIMAL ->
              chunk.addNumber(place, Double.doubleToLongBits(Double.parseDouble(texts.get(row))));
          case FLAG -> chunk.addCode(place, texts.get(row).equals("true") ? 1 : 0);
          case WORD, TEXT, BOARD ->
              chunk.addText(place, texts.array(), texts.start(row), texts.length(row));
        }
      }
    }
  }

  private void addBoards(Block block, Field<?> field, Boards boards, int[] rows, FlatChunk chunk) {
    for (int place = 0; place < rows.length; place++) {
      int row = rows[place];
      if (!boards.bytes().isEmpty(row)) {
        spell(block, field, boards, row);
        chunk.addText(place, grid.array(), 0, grid.size());
      } else if (boards.hasGrid(row)) {
        chunk.addGrid(place, boards.grids(), row * Nibbles.WORDS);
      }
    }
  }

  private void spell(Block block, Field<?> field, Boards boards, int row) {
    grid.clear();
    if (boards.hasGrid(row)) {
      Classics.addText(boards, row, grid);
    } else {
      grid.add(Objects.toString(new Row(block, row).value(field), ""));
    }
  }
}
