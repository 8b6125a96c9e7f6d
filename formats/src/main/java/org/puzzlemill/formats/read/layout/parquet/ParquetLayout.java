package org.puzzlemill.formats.read.layout.parquet;

import static java.util.Objects.requireNonNull;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.channels.SeekableByteChannel;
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
 * Reads a Parquet file as an item for each row, holding a page of each column at a time.
 *
 * <p>A file that is damaged or passes a limit ends the reading with a {@link BadInputException},
 * which may come after some rows. An {@link IOException} is the channel's own.
 */
public final class ParquetLayout {
  private final Footer footer;
  private final RowAssembler rows;
  private final ClassLabels labels;
  private final byte @Nullable [] head;
  private long rowsLeftInGroup;
  private long row;

  private interface Step<T> {
    T run() throws IOException, TException;
  }

  private ParquetLayout(SeekableByteChannel file, long size, boolean wantOriginals)
      throws IOException, TException {
    footer = new Footer(file, size);
    if (footer.schema().leaves().isEmpty()) {
      throw new BadInputException("the Parquet file has no columns");
    }
    rows = new RowAssembler(footer.schema());
    labels = new ClassLabels(footer.metadata());
    head = wantOriginals ? CategoryReader.headOf(new Footer(file, size)).toBytes() : null;
  }

  /** Leaves the channel open. What {@code items} throws passes through. */
  public static void read(SeekableByteChannel file, Items items) throws IOException {
    items.begin("Parquet");
    NativeLibraries.prepareFolder();
    long size = file.size();
    boolean wantOriginals = items.wantOriginals();
    ParquetLayout layout = guarded(() -> new ParquetLayout(file, size, wantOriginals));
    while (guarded(layout::hasNext)) {
      items.add(guarded(layout::next));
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

  private boolean hasNext() throws IOException, TException {
    if (rowsLeftInGroup == 0) {
      RowGroup group = footer.nextGroup();
      if (group == null) {
        return false;
      }
      MemoryBudget budget = new MemoryBudget("its pages");
      rows.start(
          footer.schema().leaves().stream()
              .map(leaf -> footer.cursor(group, leaf, budget))
              .toArray(ColumnCursor[]::new));
      rowsLeftInGroup = group.getNum_rows();
    }
    return true;
  }

  private Item next() throws IOException, TException {
    PackedRow packed = head == null ? null : new PackedRow();
    Value value = rows.next(packed);
    Original original =
        packed == null
            ? null
            : new Original(Original.Frame.PARQUET, requireNonNull(head), packed.finish());
    if (--rowsLeftInGroup == 0) {
      rows.finish();
    }
    return new Item(++row, "", labels.named(value), original);
  }
}
