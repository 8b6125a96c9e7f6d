package org.puzzlemill.formats.read.layout.parquet;

import java.io.IOException;
import java.nio.ByteBuffer;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import org.apache.parquet.column.Dictionary;
import org.apache.parquet.format.RowGroup;
import org.apache.parquet.io.api.Binary;
import org.puzzlemill.formats.Excerpts;
import org.puzzlemill.formats.parquet.ParquetHead;
import org.puzzlemill.formats.parquet.ParquetSchema.Leaf;
import org.puzzlemill.formats.read.container.MemoryBudget;
import org.puzzlemill.solver.core.BadInputException;
import shaded.parquet.org.apache.thrift.TException;

/**
 * Gathers the categories of one column: the entries of its dictionaries in all row groups, in the
 * order in which they first appear. That is the list which pandas makes of them.
 */
final class CategoryReader {
  /** For all columns together, in equal shares. The head must fit a message. */
  private static final int MAX_BYTES = 512 << 10;

  private final Leaf leaf;
  private final boolean isOrdered;
  private final Set<Binary> categories = new LinkedHashSet<>();
  private long room;

  private CategoryReader(Leaf leaf, boolean isOrdered, long room) {
    this.leaf = leaf;
    this.isOrdered = isOrdered;
    this.room = room;
  }

  /** The footer's head with its categories. This uses up the footer's row groups. */
  static ParquetHead headOf(Footer footer) throws IOException, TException {
    ParquetHead head = new ParquetHead(footer.schema(), footer.metadata());
    List<Leaf> leaves = footer.schema().leaves().stream().filter(head::isCategorical).toList();
    List<CategoryReader> readers =
        leaves.stream()
            .map(leaf -> new CategoryReader(leaf, head.isOrdered(leaf), MAX_BYTES / leaves.size()))
            .toList();
    for (RowGroup group = footer.nextGroup(); group != null; group = footer.nextGroup()) {
      for (CategoryReader reader : readers) {
        reader.read(footer, group);
      }
    }
    readers.forEach(reader -> head.setCategories(reader.leaf, List.copyOf(reader.categories)));
    return head;
  }

  /**
   * Unordered categories past the limit are left out, as the rows that have them add them again.
   */
  private void read(Footer footer, RowGroup group) throws IOException, TException {
    Dictionary dictionary =
        room < 0 ? null : footer.cursor(group, leaf, new MemoryBudget("its pages")).dictionary();
    for (int id = 0; dictionary != null && id <= dictionary.getMaxId() && room >= 0; id++) {
      Binary value = entry(dictionary, id);
      if (!categories.contains(value)) {
        room -= Integer.BYTES + value.length();
        if (room >= 0) {
          categories.add(Binary.fromConstantByteArray(value.getBytes()));
        }
      }
    }
    if (room < 0 && isOrdered) {
      throw new BadInputException(
          "the ordered categories of %s are too many to be written back; all categories share a limit of 512 KB"
              .formatted(Excerpts.quote(leaf.name())));
    }
  }

  private Binary entry(Dictionary dictionary, int id) {
    return switch (leaf.type()) {
      case INT32 -> number(dictionary.decodeToInt(id));
      case INT64 -> number(dictionary.decodeToLong(id));
      case FLOAT -> number(Float.floatToRawIntBits(dictionary.decodeToFloat(id)));
      case DOUBLE -> number(Double.doubleToRawLongBits(dictionary.decodeToDouble(id)));
      default -> dictionary.decodeToBinary(id);
    };
  }

  private static Binary number(long bits) {
    return Binary.fromConstantByteArray(ByteBuffer.allocate(Long.BYTES).putLong(bits).array());
  }
}
