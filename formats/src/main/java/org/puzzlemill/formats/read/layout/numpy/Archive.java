package org.puzzlemill.formats.read.layout.numpy;

import java.io.BufferedInputStream;
import java.io.Closeable;
import java.io.IOException;
import java.io.InputStream;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.apache.commons.compress.archivers.zip.ZipArchiveEntry;
import org.apache.commons.compress.archivers.zip.ZipFile;
import org.apache.commons.io.IOUtils;
import org.apache.commons.io.function.IOSupplier;
import org.puzzlemill.formats.Excerpts;
import org.puzzlemill.formats.read.container.RecordSize;
import org.puzzlemill.formats.read.container.ZipParts;
import org.puzzlemill.formats.read.layout.Item;
import org.puzzlemill.formats.read.layout.Items;
import org.puzzlemill.solver.core.BadInputException;
import org.puzzlemill.solver.notation.Value;
import org.puzzlemill.solver.notation.Value.Members;

/**
 * The arrays of an .npz file. Those with the same number of records make one run, and are read side
 * by side as its fields. An array without axes says something of all, and is a field of every run.
 */
final class Archive implements Closeable {
  private static final int MAX_ARRAYS = 64;

  private final List<Closeable> resources = new ArrayList<>();
  private final Map<Long, List<Column>> runs = new LinkedHashMap<>();
  private final Map<String, Value> constants = new LinkedHashMap<>();

  private record Part(String name, InputStream bytes, Array array, Form form) {}

  private record Column(Part part, ArrayRows rows) {}

  /** Looks at every array, so that one which cannot be read is refused before any record. */
  void open(ZipFile zip) {
    List<ZipArchiveEntry> entries = Collections.list(zip.getEntries());
    if (entries.size() > MAX_ARRAYS) {
      throw new BadInputException(
          "it has more than the limit of " + MAX_ARRAYS + " arrays; join them with numpy.stack");
    }
    List<Part> parts = new ArrayList<>();
    Set<Long> lengths = new HashSet<>();
    for (ZipArchiveEntry entry : entries) {
      String name = entry.getName().replaceFirst("\\.npy$", "");
      Part part = within(name, () -> open(name, ZipParts.open(zip, entry)));
      parts.add(part);
      if (part.form().hasRows()) {
        lengths.add(part.array().header.shape().get(0));
      }
    }
    RecordSize size = new RecordSize();
    parts.forEach(part -> place(part, lengths, size));
  }

  void read(Items items) {
    long number = 0;
    for (List<Column> run : runs.isEmpty() ? List.of(List.<Column>of()) : runs.values()) {
      List<String> names = new ArrayList<>();
      run.forEach(column -> names.add(column.part().name()));
      names.addAll(constants.keySet());
      for (long left = run.isEmpty() ? 1 : run.get(0).rows().count(); left > 0; left--) {
        List<Value> values = new ArrayList<>(names.size());
        for (Column column : run) {
          values.add(within(column.part().name(), column.rows()::next));
        }
        values.addAll(constants.values());
        items.add(new Item(++number, "", new Members(names, values), null));
      }
      run.forEach(column -> requireEnd(column.part()));
    }
  }

  @Override
  public void close() throws IOException {
    IOUtils.close(resources.toArray(Closeable[]::new));
  }

  private Part open(String name, InputStream entry) throws IOException {
    InputStream bytes = new BufferedInputStream(entry, 1 << 16);
    resources.add(bytes);
    Array array = new Array(bytes);
    resources.add(array);
    return new Part(name, bytes, array, Form.of(array));
  }

  private void place(Part part, Set<Long> lengths, RecordSize size) {
    List<Long> shape = part.array().header.shape();
    boolean hasRowsBeside = !shape.isEmpty() && lengths.contains(shape.get(0));
    Form form = hasRowsBeside ? part.form().besideRows() : part.form();
    ArrayRows rows = within(part.name(), () -> new ArrayRows(part.array(), form, size));
    if (form == Form.CONSTANT) {
      constants.put(part.name(), within(part.name(), rows::next));
      requireEnd(part);
    } else {
      runs.computeIfAbsent(rows.count(), count -> new ArrayList<>()).add(new Column(part, rows));
    }
  }

  /** This is also what makes the zip check its checksum. */
  private static void requireEnd(Part part) {
    if (within(part.name(), part.bytes()::read) >= 0) {
      throw about(part.name(), Header.damaged("it has more elements than its shape says"));
    }
  }

  private static <T> T within(String name, IOSupplier<T> step) {
    try {
      return step.get();
    } catch (BadInputException e) {
      throw about(name, e);
    } catch (IOException e) {
      throw about(name, Header.damaged("it cannot be unpacked (" + e.getMessage() + ")"));
    }
  }

  private static BadInputException about(String name, BadInputException refusal) {
    return new BadInputException("the array " + Excerpts.quote(name) + ": " + refusal.getMessage());
  }
}
