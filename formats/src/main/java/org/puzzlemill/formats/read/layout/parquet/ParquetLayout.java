package org.puzzlemill.formats.read.layout.parquet;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.channels.SeekableByteChannel;
import java.util.List;
import org.apache.parquet.format.ColumnMetaData;
import org.apache.parquet.format.RowGroup;
import org.jspecify.annotations.Nullable;
import org.puzzlemill.formats.parquet.PackedRow;
import org.puzzlemill.formats.parquet.ParquetSchema.Leaf;
import org.puzzlemill.formats.read.container.MemoryBudget;
import org.puzzlemill.formats.read.layout.Item;
import org.puzzlemill.formats.read.layout.Items;
import org.puzzlemill.formats.read.layout.Value;
import org.puzzlemill.solver.core.BadInputException;
import org.puzzlemill.solver.corpus.Original;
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
  private final byte @Nullable [] head;
  private long rowsLeftInGroup;
  private long row;

  private interface Step<T> {
    T run() throws IOException, TException;
  }

  private ParquetLayout(Footer footer, boolean wantOriginals) throws IOException {
    if (footer.schema().leaves().isEmpty()) {
      throw new BadInputException("the Parquet file has no columns");
    }
    this.footer = footer;
    rows = new RowAssembler(footer.schema());
    head = wantOriginals ? footer.schema().toBytes() : null;
  }

  /** Leaves the channel open. What {@code items} throws passes through. */
  public static void read(SeekableByteChannel file, Items items) throws IOException {
    items.begin("Parquet");
    long size = file.size();
    boolean wantOriginals = items.wantOriginals();
    ParquetLayout layout = guarded(() -> new ParquetLayout(new Footer(file, size), wantOriginals));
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
    while (rowsLeftInGroup == 0) {
      RowGroup group = footer.nextGroup();
      if (group == null) {
        return false;
      } else if (group.getNum_rows() > 0) {
        start(group);
      }
    }
    return true;
  }

  private Item next() throws IOException, TException {
    Value value;
    Original original = null;
    if (head == null) {
      value = rows.next(null);
    } else {
      PackedRow packed = new PackedRow();
      value = rows.next(packed);
      original = new Original(Original.Frame.PARQUET, head, packed.finish());
    }
    if (--rowsLeftInGroup == 0) {
      rows.finish();
    }
    return new Item(++row, "", value, original);
  }

  private void start(RowGroup group) throws IOException, TException {
    List<Leaf> leaves = footer.schema().leaves();
    Damage.unless(group.getColumnsSize() == leaves.size(), "a row group has other columns");
    MemoryBudget budget = new MemoryBudget("its pages");
    ColumnCursor[] cursors = new ColumnCursor[leaves.size()];
    for (Leaf leaf : leaves) {
      ColumnMetaData column = group.getColumns().get(leaf.index()).getMeta_data();
      cursors[leaf.index()] = new ColumnCursor(leaf, column, footer.pages(column), budget);
    }
    rows.start(cursors);
    rowsLeftInGroup = group.getNum_rows();
  }
}
