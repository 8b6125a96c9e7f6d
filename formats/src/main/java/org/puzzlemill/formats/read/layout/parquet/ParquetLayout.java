package org.puzzlemill.formats.read.layout.parquet;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.util.Objects.requireNonNull;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.channels.SeekableByteChannel;
import java.util.Optional;
import org.apache.parquet.format.RowGroup;
import org.jspecify.annotations.Nullable;
import org.puzzlemill.formats.parquet.PackedRow;
import org.puzzlemill.formats.read.container.MemoryBudget;
import org.puzzlemill.formats.read.layout.Item;
import org.puzzlemill.formats.read.layout.Items;
import org.puzzlemill.solver.batch.corpus.Original;
import org.puzzlemill.solver.batch.scratch.NativeLibraries;
import org.puzzlemill.solver.core.BadInputException;
import org.puzzlemill.solver.puzzles.notation.Value;
import shaded.parquet.org.apache.thrift.TException;

/**
 * Reads a Parquet file as an item for each row, holding a page of each column at a time. It leaves
 * the channel open, and several may read one channel at once.
 *
 * <p>A file that is damaged or passes a limit ends the reading with a {@link BadInputException},
 * which may come after some rows. An {@link IOException} is the channel's own. What the items throw
 * passes through.
 */
public final class ParquetLayout {
  private final Footer footer;
  private final RowAssembler rows;
  private final ClassLabels labels;
  private final byte @Nullable [] head;
  private final Items items;
  private long rowsListed;

  /** A row group, which any reader of the file can read. */
  public record Group(RowGroup metadata, long rowsBefore) {
    public long rows() {
      return metadata.getNum_rows();
    }

    /** Its size in the file. */
    public long bytes() {
      return metadata.getColumns().stream()
          .mapToLong(column -> column.getMeta_data().getTotal_compressed_size())
          .sum();
    }
  }

  private interface Step<T> {
    T run() throws IOException, TException;
  }

  private ParquetLayout(SeekableByteChannel file, long size, Items items)
      throws IOException, TException {
    this.items = items;
    footer = new Footer(file, size);
    if (footer.schema().leaves().isEmpty()) {
      throw new BadInputException("the Parquet file has no columns");
    }
    rows = new RowAssembler(footer.schema());
    labels = new ClassLabels(footer.metadata());
    head = items.wantOriginals() ? CategoryReader.headOf(new Footer(file, size)).toBytes() : null;
  }

  public static boolean recognises(byte[] start) {
    return new String(start, 0, Math.min(start.length, 4), ISO_8859_1).equals("PAR1");
  }

  /** Reads the footer. */
  public static ParquetLayout open(SeekableByteChannel file, Items items) throws IOException {
    items.begin("Parquet");
    NativeLibraries.prepareFolder();
    long size = file.size();
    return guarded(() -> new ParquetLayout(file, size, items));
  }

  /** Reads all of a file. */
  public static void read(SeekableByteChannel file, Items items) throws IOException {
    open(file, items).readFirstRows(Long.MAX_VALUE);
  }

  /** The next row group that has rows, or null after the last. */
  public @Nullable Group nextGroup() throws IOException {
    RowGroup metadata = guarded(() -> Optional.ofNullable(footer.nextGroup())).orElse(null);
    if (metadata == null) {
      return null;
    }
    rowsListed += metadata.getNum_rows();
    return new Group(metadata, rowsListed - metadata.getNum_rows());
  }

  /** Reads so many rows, if the file has them. */
  public void readFirstRows(long count) throws IOException {
    for (Group group; rowsListed < count && (group = nextGroup()) != null; ) {
      read(group, Math.min(group.rows(), count - group.rowsBefore()));
    }
  }

  public void read(Group group) throws IOException {
    read(group, group.rows());
  }

  private void read(Group group, long count) throws IOException {
    guarded(() -> start(group.metadata()));
    for (long row = 1; row <= count; row++) {
      long number = group.rowsBefore() + row;
      boolean isLast = row == group.rows();
      items.add(guarded(() -> next(number, isLast)));
    }
  }

  /** The library reports bad bytes with exceptions of every kind. */
  private static <T> T guarded(Step<T> step) throws IOException {
    try {
      return step.run();
    } catch (BadInputException e) {
      throw e;
    } catch (UncheckedIOException e) {
      throw e.getCause();
    } catch (TException e) {
      throw Damage.of("its metadata cannot be decoded");
    } catch (IOException | RuntimeException e) {
      throw Damage.of("a part of it cannot be decoded");
    }
  }

  private RowGroup start(RowGroup group) throws IOException, TException {
    MemoryBudget budget = new MemoryBudget("its pages");
    rows.start(
        footer.schema().leaves().stream()
            .map(leaf -> footer.cursor(group, leaf, budget))
            .toArray(ColumnCursor[]::new));
    return group;
  }

  private Item next(long number, boolean isLastOfGroup) throws IOException, TException {
    PackedRow packed = head == null ? null : new PackedRow();
    Value value = rows.next(packed);
    Original original =
        packed == null
            ? null
            : new Original(Original.Frame.PARQUET, requireNonNull(head), packed.finish());
    if (isLastOfGroup) {
      rows.finish();
    }
    return new Item(number, "", labels.named(value), original);
  }
}
