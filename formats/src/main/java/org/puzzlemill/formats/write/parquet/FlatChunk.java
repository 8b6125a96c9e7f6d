package org.puzzlemill.formats.write.parquet;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.util.Arrays;
import java.util.BitSet;
import java.util.HashMap;
import java.util.Map;
import org.apache.parquet.format.Encoding;
import org.puzzlemill.formats.parquet.ParquetSchema.Leaf;
import org.puzzlemill.solver.batch.block.ByteList;
import org.puzzlemill.solver.core.Packer;
import org.puzzlemill.solver.puzzles.sudoku.nibbles.Nibbles;

/**
 * A {@link Chunk} of a column that is optional and not nested, filled from blocks. The library's
 * encoders take a value at a time, which costs more than solving a 9×9.
 *
 * <pre>
 *   page   | length of the levels: 4 bytes | levels: a bit for each row | the values |
 *   values   plain; or the bits of a code: 1 byte, and the codes; or for flags a bit each
 *   levels and codes   one run of Parquet's hybrid encoding: all alike, or else bit-packed
 * </pre>
 */
final class FlatChunk extends Chunk {
  private final BitSet present = new BitSet();
  private int rows;

  /** The page's plain values. It is kept from one chunk to the next, as is the room for a page. */
  private final ByteList values;

  private final ByteList page;

  private final Map<String, Integer> dictionary = new HashMap<>();
  private final ByteList words = new ByteList();
  private int[] codes = {};
  private int codeCount;
  private int gridCount;

  FlatChunk(Leaf leaf, ByteList values, ByteList page) {
    super(leaf);
    this.values = values;
    this.page = page;
  }

  /** The bytes that it holds for the page and the dictionary, before they are packed. */
  long heldBytes() {
    return (long) values.size() + words.size() + codeCount + rows / 8 + 1;
  }

  /** Counts the rows that were added, or that have no value at all. */
  void endRows(int count) {
    rows += count;
  }

  /** {@code place} counts the rows since the last {@link #endRows}. */
  void addNumber(int place, long bits) {
    present.set(rows + place);
    Packer.LONGS.set(values.reserve(8), values.size(), bits);
    values.advance(8);
  }

  void addText(int place, byte[] text, int start, int length) {
    if (length > 0) {
      present.set(rows + place);
      addInt(length, values);
      values.add(text, start, length);
    }
  }

  void addGrid(int place, long[] grids, int at) {
    present.set(rows + place);
    gridCount++;
    addInt(Nibbles.CELLS, values);
    Nibbles.toText(grids, at, values.reserve(Nibbles.CELLS), values.size());
    values.advance(Nibbles.CELLS);
  }

  /** A flag's code is 0 or 1, and a word's is its {@link #codeOf}. */
  void addCode(int place, int code) {
    present.set(rows + place);
    if (codeCount == codes.length) {
      codes = Arrays.copyOf(codes, 2 * codeCount + 64);
    }
    codes[codeCount++] = code;
  }

  /** The same for so many rows from the first place on. */
  void addCodes(int count, int code) {
    present.set(rows, rows + count);
    if (codeCount + count > codes.length) {
      codes = Arrays.copyOf(codes, 2 * codeCount + count);
    }
    Arrays.fill(codes, codeCount, codeCount + count, code);
    codeCount += count;
  }

  int codeOf(String word) {
    Integer known = dictionary.putIfAbsent(word, dictionary.size());
    if (known == null) {
      byte[] text = word.getBytes(UTF_8);
      addInt(text.length, words);
      words.add(text);
    }
    return known != null ? known : dictionary.size() - 1;
  }

  @Override
  void endPage() throws IOException {
    page.clear();
    addLevels();
    if (codeCount > 0 && !dictionary.isEmpty()) {
      addCodesOfPage();
      addPage(rows, Encoding.RLE_DICTIONARY, pack(page));
    } else if (GridCode.takes(page, gridCount, values)) {
      addPage(rows, Encoding.PLAIN, GridCode.pack(page, values));
    } else {
      addBits(codeCount, 1);
      page.add(values.array(), 0, values.size());
      addPage(rows, Encoding.PLAIN, pack(page));
    }
    gridCount = 0;
    present.clear();
    values.clear();
    rows = 0;
    codeCount = 0;
  }

  private void addLevels() {
    ByteList levels = new ByteList();
    int count = present.cardinality();
    if (count == 0 || count == rows) {
      addVarint(rows << 1, levels);
      levels.add((char) Math.min(count, 1));
    } else {
      int groups = (rows + 7) / 8;
      addVarint((groups << 1) | 1, levels);
      levels.add(Arrays.copyOf(present.toByteArray(), groups));
    }
    addInt(levels.size(), page);
    page.add(levels.array(), 0, levels.size());
  }

  private void addCodesOfPage() {
    int width = Math.max(1, 32 - Integer.numberOfLeadingZeros(dictionary.size() - 1));
    page.add((char) width);
    if (dictionary.size() == 1) {
      addVarint(codeCount << 1, page);
      page.add('\0');
      return;
    }
    int groups = (codeCount + 7) / 8;
    addVarint((groups << 1) | 1, page);
    codes = codes.length >= 8 * groups ? codes : Arrays.copyOf(codes, 8 * groups);
    Arrays.fill(codes, codeCount, 8 * groups, 0);
    addBits(8 * groups, width);
  }

  /** The first codes, with the first in the lowest bits. */
  private void addBits(int count, int width) {
    int length = (int) (((long) count * width + 7) / 8);
    byte[] bytes = page.reserve(length + 8);
    int at = page.size();
    long bits = 0;
    for (int place = 0, filled = 0; place < count; place++) {
      bits |= (long) codes[place] << filled;
      Packer.LONGS.set(bytes, at, bits);
      filled += width;
      at += filled >> 3;
      bits >>>= filled & ~7;
      filled &= 7;
    }
    page.advance(length);
  }

  @Override
  void end() throws IOException {
    if (!dictionary.isEmpty()) {
      putDictionary(dictionary.size(), Encoding.PLAIN, words);
    }
  }

  private static void addInt(int number, ByteList out) {
    Packer.LONGS.set(out.reserve(8), out.size(), (long) number);
    out.advance(4);
  }

  private static void addVarint(int number, ByteList out) {
    out.add(new Packer(8).putNumber(number).toBytes());
  }
}
