package org.puzzlemill.formats.write.parquet;

import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.util.List;
import org.apache.parquet.bytes.BytesInput;
import org.apache.parquet.column.ParquetProperties;
import org.apache.parquet.column.page.DictionaryPage;
import org.apache.parquet.column.values.ValuesWriter;
import org.apache.parquet.format.Encoding;
import org.apache.parquet.io.api.Binary;
import org.jspecify.annotations.Nullable;
import org.puzzlemill.formats.parquet.ParquetHead;
import org.puzzlemill.formats.parquet.ParquetSchema.Leaf;
import org.puzzlemill.solver.batch.block.ByteList;

/** A {@link Chunk} of any schema, which takes its entries one by one. */
final class ChunkWriter extends Chunk {
  /** A column of puzzles has no use for a dictionary, and a small limit shows that soon. */
  private static final ParquetProperties ENCODERS =
      ParquetProperties.builder().withDictionaryPageSize(64 << 10).build();

  private final ValuesWriter repetitions;
  private final ValuesWriter definitions;
  private final ValuesWriter values;
  private final @Nullable CategoryEncoder categories;
  private final int knownCategories;
  private int entriesInPage;

  ChunkWriter(ParquetHead head, Leaf leaf) {
    super(leaf);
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

  @Override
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

  @Override
  void endPage() throws IOException {
    // The bytes come first: asking for them is what settles the encoding.
    BytesInput body =
        BytesInput.concat(repetitions.getBytes(), definitions.getBytes(), values.getBytes());
    addPage(entriesInPage, Encoding.valueOf(values.getEncoding().name()), pack(listOf(body)));
    entriesInPage = 0;
    repetitions.reset();
    definitions.reset();
    values.reset();
  }

  @Override
  void end() throws IOException {
    DictionaryPage words = values.toDictPageAndClose();
    if (words != null) {
      putDictionary(
          words.getDictionarySize(),
          Encoding.valueOf(words.getEncoding().name()),
          listOf(words.getBytes()));
    } else if (categories != null) {
      // A categorical column of nulls alone still refers to its dictionary.
      putDictionary(0, Encoding.PLAIN, new ByteList());
    }
  }

  private static ByteList listOf(BytesInput input) throws IOException {
    ByteArrayOutputStream bytes = new ByteArrayOutputStream(Math.toIntExact(input.size()));
    input.writeAllTo(bytes);
    ByteList list = new ByteList();
    list.add(bytes.toByteArray());
    return list;
  }
}
