package org.puzzlemill.formats.binary;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.junit.jupiter.api.Assumptions.assumeTrue;
import static org.puzzlemill.formats.binary.Binaries.PUZZLES;
import static org.puzzlemill.formats.binary.Binaries.items;
import static org.puzzlemill.formats.binary.Binaries.shown;

import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.File;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.ByteBuffer;
import java.nio.channels.SeekableByteChannel;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.BitSet;
import java.util.List;
import java.util.Map;
import java.util.SplittableRandom;
import java.util.concurrent.atomic.AtomicLong;
import java.util.stream.Stream;
import org.apache.parquet.format.FileMetaData;
import org.apache.parquet.format.KeyValue;
import org.apache.parquet.format.Util;
import org.apache.parquet.io.api.Binary;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.FieldSource;
import org.junit.jupiter.params.provider.ValueSource;
import org.puzzlemill.formats.Jobs;
import org.puzzlemill.formats.parquet.PackedRow;
import org.puzzlemill.formats.parquet.ParquetHead;
import org.puzzlemill.formats.parquet.ParquetSchema.Leaf;
import org.puzzlemill.formats.read.layout.Item;
import org.puzzlemill.formats.read.layout.parquet.ParquetLayout;
import org.puzzlemill.formats.write.Export;
import org.puzzlemill.formats.write.Listing;
import org.puzzlemill.formats.write.OutputFormat;
import org.puzzlemill.formats.write.parquet.ParquetOriginals;
import org.puzzlemill.formats.write.parquet.ParquetRows;
import org.puzzlemill.solver.batch.block.Block;
import org.puzzlemill.solver.batch.block.Field;
import org.puzzlemill.solver.batch.block.Numbers;
import org.puzzlemill.solver.batch.block.Texts;
import org.puzzlemill.solver.batch.block.Words;
import org.puzzlemill.solver.batch.corpus.Entry;
import org.puzzlemill.solver.batch.corpus.Fields;
import org.puzzlemill.solver.batch.corpus.Row;
import org.puzzlemill.solver.core.Options;
import org.puzzlemill.solver.sudoku.Sudoku;

class ParquetWritersTest {
  static final List<String> FIXTURES =
      List.of(
          "snappy",
          "deltas",
          "lists",
          "nested",
          "types",
          "int96",
          "categories",
          "polars-enum",
          "pandas-only",
          "by-duckdb",
          "by-polars");

  /** Their heads change, as the range index is dropped. */
  private static final List<String> WITH_RANGE =
      List.of("ordered-category", "range-index", "fastparquet");

  /** Pairs of fixtures that make one file. */
  static final List<String> MERGED =
      List.of(
          "same-fields-pyarrow+same-fields-duckdb",
          "by-pyarrow+by-duckdb",
          "by-duckdb+by-polars",
          "by-polars+by-pyarrow",
          "categories+other-sources",
          "few-sources+many-sources");

  private static final Field<Numbers> RATING = Field.decimal("rating", "");
  private static final Field<Words> FLAG = Field.flag("flag", "");
  private static final Field<Texts> TEXT = Field.text("text", "");
  private static final List<Field<?>> COLUMNS =
      List.of(Fields.SOURCE, Fields.LINE, Fields.LABEL, Fields.PUZZLE, RATING, FLAG);
  private static final String SMALL = "1.3...2..1.3..1.";

  @TempDir Path folder;

  private static final class NeverClosed extends ByteArrayOutputStream {
    @Override
    public void close() {
      throw new AssertionError("the stream was closed");
    }
  }

  private static byte[] written(byte[] head, List<Item> rows) throws IOException {
    ByteArrayOutputStream out = new NeverClosed();
    try (ParquetOriginals writer = new ParquetOriginals(out, head)) {
      for (Item row : rows) {
        writer.add(row.original().bytes());
      }
    }
    return out.toByteArray();
  }

  private static byte[] head(List<Item> rows) {
    return rows.get(0).original().head();
  }

  private static List<List<Item>> parts(String names) throws IOException {
    String[] both = names.split("\\+", 2);
    return List.of(items(both[0] + ".parquet"), items(both[1] + ".parquet"));
  }

  private static byte[] merged(List<List<Item>> parts) throws IOException {
    return written(head(parts.get(0)), parts.stream().flatMap(List::stream).toList());
  }

  /** Some of four rows: a 9 by 9, a smaller puzzle, an unreadable record and one more of them. */
  private static byte[] results(int count) throws IOException {
    Block block = new Block();
    Row.add(block, new Entry("a", 1, "=1+1", new Entry.Parsed(Sudoku.parse(PUZZLES.get(0)), null)));
    Row.add(block, new Entry("a", 2, "größe", new Entry.Parsed(Sudoku.parse(SMALL), null)));
    Row.add(block, new Entry("b", 3, "", new Entry.Unreadable("cause")));
    Row.add(block, new Entry("c", 4, "", new Entry.Unreadable("cause")));
    block.get(RATING).set(0, (Number) 2.5);
    block.get(FLAG).set(0, "true");
    block.get(FLAG).set(1, "false");
    BitSet rows = new BitSet();
    rows.set(0, count);
    ByteArrayOutputStream out = new NeverClosed();
    try (ParquetRows writer = new ParquetRows(out, COLUMNS)) {
      writer.add(block, rows);
    }
    return out.toByteArray();
  }

  @ParameterizedTest
  @FieldSource("FIXTURES")
  void chosenRowsComeBackUnderTheirSchema(String name) throws IOException {
    List<Item> all = items(name + ".parquet");
    for (List<Item> chosen : List.of(all, all.subList(1, all.size()), all.subList(0, 1))) {
      List<Item> again = items("parquet", written(head(all), chosen));

      assertThat(shown(again)).isEqualTo(shown(chosen));
      assertThat(head(again)).isEqualTo(head(all));
    }
    assertThat(items("parquet", written(head(all), List.of()))).isEmpty();
  }

  @Test
  void headsThatDifferOnlyInMetadataHaveTheSameFields() throws IOException {
    byte[] head = head(items("snappy.parquet"));
    byte[] withoutMetadata = head(items("deltas.parquet"));

    assertThat(head).isNotEqualTo(withoutMetadata);
    assertThat(ParquetOriginals.haveSameFields(head, withoutMetadata)).isTrue();
    assertThat(ParquetOriginals.haveSameFields(head, head(items("lists.parquet")))).isFalse();
  }

  @ParameterizedTest
  @FieldSource("MERGED")
  void theSameFieldsMakeOneFileWhoeverWroteThem(String names) throws IOException {
    List<List<Item>> parts = parts(names);

    assertThat(ParquetOriginals.haveSameFields(head(parts.get(0)), head(parts.get(1)))).isTrue();
    assertThat(shown(items("parquet", merged(parts))))
        .isEqualTo(shown(parts.stream().flatMap(List::stream).toList()));
  }

  @ParameterizedTest
  @ValueSource(strings = {"categories+other-order", "categories+other-length", "by-pyarrow+types"})
  void rowsThatWouldChangeTheirMeaningDoNotFit(String names) throws IOException {
    List<List<Item>> parts = parts(names);

    assertThat(ParquetOriginals.haveSameFields(head(parts.get(0)), head(parts.get(1)))).isFalse();
  }

  @ParameterizedTest
  @CsvSource({
    "ordered-category, level, easy medium hard",
    "polars-enum, level, easy medium hard",
    "pandas-only, level, easy medium hard",
    "categories, tags.list.element, easy medium hard",
    "categories, source, b a c e d"
  })
  void oneRowKeepsAllCategoriesInTheirOrder(String name, String column, String categories)
      throws IOException {
    List<Item> all = items(name + ".parquet");

    ParquetHead again =
        ParquetHead.of(head(items("parquet", written(head(all), all.subList(0, 1)))));

    assertThat(again.schema().leaves())
        .filteredOn(leaf -> leaf.name().equals(column))
        .flatMap(again::categories)
        .map(value -> ((Binary) value).toStringUsingUTF8())
        .containsExactly(categories.split(" "));
  }

  @Test
  void fastparquetsCategoriesOfNumbersAreKeptToo() throws IOException {
    List<Item> all = items("fastparquet.parquet");

    ParquetHead again =
        ParquetHead.of(head(items("parquet", written(head(all), all.subList(1, 2)))));

    assertThat(again.categories(again.schema().leaves().get(2)))
        .map(value -> ByteBuffer.wrap(value.getBytes()).getLong())
        .containsExactly(5L, 4L, 3L);
  }

  /** A file of so many different sources, under the head of a fixture with one such column. */
  private static byte[] withSources(String name, int count) throws IOException {
    byte[] head = head(items(name + ".parquet"));
    Leaf leaf = ParquetHead.of(head).schema().leaves().get(0);
    ByteArrayOutputStream out = new ByteArrayOutputStream();
    try (ParquetOriginals writer = new ParquetOriginals(out, head)) {
      for (int number = 0; number < count; number++) {
        PackedRow row = new PackedRow();
        row.addBytes(leaf, 0, Binary.fromString(Integer.toString(number)));
        writer.add(row.finish());
      }
    }
    return out.toByteArray();
  }

  @Test
  void categoriesPastTheLimitAreRefusedOnlyIfTheyHaveAnOrder() throws IOException {
    List<Item> unordered = items("parquet", withSources("few-sources", 80_000));
    byte[] ordered = withSources("pandas-only", 80_000);

    assertThat(head(unordered)).hasSizeLessThan(512 << 10);
    assertThat(shown(items("parquet", written(head(unordered), unordered.subList(79_999, 80_000)))))
        .containsExactly("{source='79999'}");
    assertThatThrownBy(() -> items("parquet", ordered))
        .hasMessageContaining("the ordered categories of 'level' are too many");
  }

  @Test
  void damagedMetadataStopsNoRowFromBeingWritten() throws IOException {
    List<Item> all = items("ordered-category.parquet");
    SplittableRandom random = new SplittableRandom(1);
    for (int round = 0; round < 500; round++) {
      FileMetaData footer = Util.readFileMetaData(new ByteArrayInputStream(head(all)));
      for (KeyValue pair : footer.getKey_value_metadata()) {
        char[] text = pair.getValue().toCharArray();
        for (int i = 0; i < 4; i++) {
          text[random.nextInt(text.length)] = text[random.nextInt(text.length)];
        }
        pair.setValue(
            new String(text, 0, round % 5 == 0 ? random.nextInt(text.length) : text.length));
      }

      assertThat(shown(items("parquet", written(Crafted.footer(footer), all))))
          .as("round " + round)
          .isEqualTo(shown(all));
    }
  }

  @Test
  void resultsKeepTheirTypesAndTheirTextUnguarded() throws IOException {
    assertThat(shown(items("parquet", results(3))))
        .containsExactly(
            "{source='a' line=1 label='=1+1' puzzle='"
                + PUZZLES.get(0)
                + "' rating=2.5d flag=true}",
            "{source='a' line=2 label='größe' puzzle='" + SMALL + "' rating=- flag=false}",
            "{source='b' line=3 label=- puzzle=- rating=- flag=-}");
    assertThat(items("parquet", results(0))).isEmpty();
  }

  @Tag("long")
  @Test
  void aFileLargerThanTheHeapIsWrittenAndReadInOrder() throws IOException {
    Path file = folder.resolve("large.parquet");
    writeRandomTexts(file, 400_000);
    assertThat(Files.size(file)).isGreaterThan(Runtime.getRuntime().maxMemory());

    SplittableRandom random = new SplittableRandom(1);
    AtomicLong rows = new AtomicLong();
    try (SeekableByteChannel in = Files.newByteChannel(file)) {
      ParquetLayout.read(
          in,
          Binaries.into(
              item -> {
                String text = new String(randomText(random), UTF_8);
                if (!Binaries.show(item.value()).equals("{text='" + text + "'}")) {
                  throw new AssertionError("row " + item.line() + " differs");
                }
                rows.incrementAndGet();
              }));
    }
    assertThat(rows).hasValue(400_000);
  }

  private static void writeRandomTexts(Path file, int count) throws IOException {
    SplittableRandom random = new SplittableRandom(1);
    Block block = new Block();
    BitSet rows = new BitSet();
    rows.set(0, 1000);
    try (OutputStream out = Files.newOutputStream(file);
        ParquetRows writer = new ParquetRows(out, List.of(TEXT))) {
      for (int done = 0; done < count; done += 1000) {
        block.reset(done + 1).addRows(1000);
        rows.stream().forEach(row -> block.get(TEXT).set(row, randomText(random)));
        writer.add(block, rows);
      }
    }
  }

  private static byte[] randomText(SplittableRandom random) {
    byte[] text = new byte[1000];
    random.nextBytes(text);
    for (int i = 0; i < text.length; i++) {
      text[i] = (byte) ('0' + (text[i] & 63));
    }
    return text;
  }

  /** Every column of a job with audits and kept fields. */
  private static Export audited() {
    Options options = Jobs.options("--keep-columns --explain --rate");
    String records =
        """
        {"puzzle": "%s", "seed": -9223372036854775808, "x": 1e999, "ok": true, "tags": ["a"]}
        {"puzzle": "123", "seed": 9223372036854775807, "x": 1.5}
        """
            .formatted(PUZZLES.get(0));
    return Jobs.export(Jobs.read(options, records), OutputFormat.PARQUET, options);
  }

  private void write(String name, Export export) throws IOException {
    try (OutputStream out = Files.newOutputStream(folder.resolve(name))) {
      export.writeTo(out);
    }
  }

  @Test
  void pyarrowPolarsAndDuckDbReadWhatWeWrite() throws Exception {
    Path python = pythonWithReaders();
    assumeTrue(python != null, "no python3 on the PATH has pyarrow, polars and DuckDB");
    List<String> originals = Stream.concat(FIXTURES.stream(), WITH_RANGE.stream()).toList();
    for (String name : originals) {
      List<Item> all = items(name + ".parquet");
      Files.write(folder.resolve(name + ".parquet"), written(head(all), all));
      Files.write(folder.resolve(name + ".first"), written(head(all), all.subList(0, 1)));
      Files.write(folder.resolve(name + ".empty"), written(head(all), List.of()));
    }
    for (String names : MERGED) {
      Files.write(folder.resolve(names), merged(parts(names)));
    }
    Files.write(folder.resolve("grown"), withSources("few-sources", 500_000));
    write("audited", audited());
    write(
        "listing",
        Listing.export(
            List.of("name", "count", "share"),
            List.of(Map.of("name", "a", "count", 1L, "share", 0.5), Map.of("name", "b")),
            OutputFormat.PARQUET));
    Files.write(folder.resolve("results"), results(3));
    Files.write(folder.resolve("no-results"), results(0));
    writeRandomTexts(folder.resolve("groups"), 40_000);

    Process check =
        new ProcessBuilder(
                python.toString(),
                "src/test/python/read_back.py",
                folder.toString(),
                Binaries.FOLDER.toString())
            .redirectErrorStream(true)
            .start();

    assertThat(new String(check.getInputStream().readAllBytes(), UTF_8).strip())
        .isEqualTo(originals.size() + " originals and the results are right");
    assertThat(check.waitFor()).isZero();
  }

  private static Path pythonWithReaders() throws IOException, InterruptedException {
    for (String place : System.getenv("PATH").split(File.pathSeparator, -1)) {
      Path python = Path.of(place, "python3");
      if (Files.isExecutable(python)
          && new ProcessBuilder(python.toString(), "-c", "import pyarrow, polars, duckdb")
                  .start()
                  .waitFor()
              == 0) {
        return python;
      }
    }
    return null;
  }
}
