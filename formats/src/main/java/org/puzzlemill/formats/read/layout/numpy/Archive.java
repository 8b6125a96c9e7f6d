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
import java.util.regex.Pattern;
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
import org.puzzlemill.solver.puzzles.notation.Value;
import org.puzzlemill.solver.puzzles.notation.Value.Members;

/**
 * The arrays of an .npz file. Those of one {@link Splits split} with the same number of records
 * make one run, and are read side by side as its fields. An array without axes is a field of every
 * run. A single board, such as a map of regions, is a field of the runs that have boards of its
 * shape.
 */
final class Archive implements Closeable {
  private static final int MAX_ARRAYS = 64;
  private static final Pattern MAP_NAME = Pattern.compile("(?i)region|box|cage|area|zone|mask");

  private final List<Closeable> resources = new ArrayList<>();
  private final List<List<Column>> runs = new ArrayList<>();
  private final List<Constant> constants = new ArrayList<>();

  record Part(String name, InputStream bytes, Array array, ArrayForm form) {
    List<Long> axes() {
      return ArrayForm.axes(array.header);
    }
  }

  record Column(String name, Part part, ArrayRows rows) {}

  /**
   * One value for all records of the runs that hold one of the {@code owners}, if there are any.
   */
  private record Constant(String name, Value value, List<Part> owners) {
    boolean isFor(List<Column> run) {
      return owners.isEmpty() || run.stream().anyMatch(column -> owners.contains(column.part()));
    }
  }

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
    Map<Long, List<Column>> byCount = new LinkedHashMap<>();
    for (Part part : parts) {
      List<Part> owners = parts.stream().filter(other -> isSharedBy(part, other)).toList();
      boolean hasRowsBeside = !part.axes().isEmpty() && lengths.contains(part.axes().get(0));
      ArrayForm form = hasRowsBeside ? part.form().besideRows() : part.form();
      ArrayForm taken = owners.isEmpty() || part.form().hasRows() ? form : ArrayForm.LONE;
      ArrayRows rows = within(part.name(), () -> new ArrayRows(part.array(), taken, size));
      if (form == ArrayForm.CONSTANT || !owners.isEmpty()) {
        constants.add(new Constant(part.name(), within(part.name(), rows::next), owners));
        requireEnd(part);
      } else {
        byCount
            .computeIfAbsent(rows.count(), count -> new ArrayList<>())
            .add(new Column(part.name(), part, rows));
      }
    }
    byCount.values().forEach(columns -> runs.addAll(Splits.of(columns)));
  }

  boolean hasShiftedArray() {
    return runs.stream().flatMap(List::stream).anyMatch(column -> column.rows().isShifted());
  }

  void read(Items items) {
    long number = 0;
    for (List<Column> run : runs.isEmpty() ? List.of(List.<Column>of()) : runs) {
      List<String> names = new ArrayList<>();
      run.forEach(column -> names.add(column.name()));
      List<Constant> shared = constants.stream().filter(each -> each.isFor(run)).toList();
      shared.forEach(constant -> names.add(constant.name()));
      for (long left = run.isEmpty() ? 1 : run.get(0).rows().count(); left > 0; left--) {
        List<Value> values = new ArrayList<>(names.size());
        for (Column column : run) {
          values.add(within(column.name(), column.rows()::next));
        }
        shared.forEach(constant -> values.add(constant.value()));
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
    return new Part(name, bytes, array, ArrayForm.of(array));
  }

  /**
   * Whether {@code board} is a single board like those in the rows of {@code other}. With a first
   * axis of 1, or a flat one that is as long as the other's, only its name can say so.
   */
  private static boolean isSharedBy(Part board, Part other) {
    if (board.axes().isEmpty()
        || !other.form().hasRows()
        || other.axes().get(0) == 0
        || board.equals(other)) {
      return false;
    }
    boolean isMap = MAP_NAME.matcher(board.name()).find();
    boolean isSingle =
        switch (board.form()) {
          case LONE, BOARD_OR_ROWS -> isMap || !board.axes().equals(other.axes().subList(0, 1));
          case ROWS -> isMap && board.axes().get(0) == 1 && other.axes().get(0) > 1;
          default -> false;
        };
    List<Long> ofRow =
        other.axes().subList(other.form() == ArrayForm.FIELDS ? 2 : 1, other.axes().size());
    long cells =
        other.array().header.type().isText() && ofRow.isEmpty()
            ? other.array().header.type().length()
            : Header.count(ofRow);
    return isSingle
        && cells > 1
        && cells == Header.count(board.axes())
        && Splits.splitWords(other.name()).containsAll(Splits.splitWords(board.name()));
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
