package org.puzzlemill.formats.binary;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.stream.Collectors.joining;

import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;
import java.util.stream.IntStream;
import org.apache.commons.compress.archivers.zip.ZipFile;
import org.apache.commons.compress.utils.SeekableInMemoryByteChannel;
import org.puzzlemill.formats.read.container.Workbooks;
import org.puzzlemill.formats.read.layout.Item;
import org.puzzlemill.formats.read.layout.Items;
import org.puzzlemill.formats.read.layout.numpy.NumpyLayout;
import org.puzzlemill.formats.read.layout.parquet.ParquetLayout;
import org.puzzlemill.solver.puzzles.notation.Value;

/** Reads binary files for the tests, and shows what they hold. */
final class Binaries {
  static final Path FOLDER = Path.of("../fixtures/binary");

  /** What the fixtures were made from. */
  static final List<String> PUZZLES =
      new String(fixture("../sample.txt"), UTF_8).lines().limit(12).toList();

  private Binaries() {}

  static byte[] fixture(String name) {
    try {
      return Files.readAllBytes(FOLDER.resolve(name));
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  static Items into(Consumer<Item> consumer) {
    return new Items() {
      @Override
      public void begin(String layout) {}

      @Override
      public boolean wantOriginals() {
        return true;
      }

      @Override
      public void add(Item item) {
        consumer.accept(item);
      }
    };
  }

  /** The name's ending chooses the layout. */
  static void read(String name, byte[] bytes, Consumer<Item> consumer) throws IOException {
    if (name.endsWith("parquet")) {
      ParquetLayout.read(new SeekableInMemoryByteChannel(bytes), into(consumer));
    } else if (name.endsWith("npy")) {
      NumpyLayout.readArray(new ByteArrayInputStream(bytes), into(consumer));
    } else {
      try (ZipFile zip = zip(bytes)) {
        NumpyLayout.readArchive(zip, into(consumer));
      }
    }
  }

  static ZipFile zip(byte[] bytes) throws IOException {
    return ZipFile.builder().setSeekableByteChannel(new SeekableInMemoryByteChannel(bytes)).get();
  }

  static List<Item> items(String name, byte[] bytes) throws IOException {
    List<Item> items = new ArrayList<>();
    read(name, bytes, items::add);
    return items;
  }

  static List<Item> items(String name) throws IOException {
    return items(name, fixture(name));
  }

  static List<String> shown(List<Item> items) {
    return items.stream().map(item -> show(item.value())).toList();
  }

  static Map<String, String> sheets(byte[] workbook, String sheet) throws IOException {
    Map<String, String> sheets = new LinkedHashMap<>();
    Workbooks.unpack(
        "book",
        new SeekableInMemoryByteChannel(workbook),
        sheet,
        (name, csv, rows) -> sheets.put(name, new String(csv.readAllBytes(), UTF_8)));
    return sheets;
  }

  /** A text is in quotes, a missing value is a dash, and a decimal has a d after it. */
  static String show(Value value) {
    if (value instanceof Value.Sequence list) {
      return list.values().stream().map(Binaries::show).collect(joining(" ", "[", "]"));
    } else if (value instanceof Value.Members fields) {
      return IntStream.range(0, fields.names().size())
          .mapToObj(i -> fields.names().get(i) + "=" + show(fields.values().get(i)))
          .collect(joining(" ", "{", "}"));
    }
    Value.Scalar scalar = (Value.Scalar) value;
    return switch (scalar.sort()) {
      case TEXT -> scalar.text().isEmpty() ? "-" : "'" + scalar.text() + "'";
      case DECIMAL -> scalar.text() + "d";
      case WHOLE, FLAG -> scalar.text();
    };
  }

  /** How a puzzle, or a row of one, is shown as a list of whole numbers. */
  static String flat(String cells) {
    return "[" + String.join(" ", cells.replace('.', '0').split("")) + "]";
  }

  static String grid(String puzzle) {
    return IntStream.range(0, 9)
        .mapToObj(row -> flat(puzzle.substring(9 * row, 9 * row + 9)))
        .collect(joining(" ", "[", "]"));
  }
}
