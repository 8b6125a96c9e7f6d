package org.puzzlemill.solver.batch.block;

import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.Set;
import java.util.function.BiConsumer;

/**
 * Consecutive records of a corpus, as named columns: the unit of work, of messages and of the
 * store. Each stage reads the columns that it needs and adds its own; one that nobody knows is
 * carried along.
 *
 * <p>A block belongs to one thread at a time. It keeps its arrays when it is {@link #reset}, so a
 * thread that uses the same one again allocates nothing.
 */
public final class Block {
  private final Map<String, Column> stored = new LinkedHashMap<>();
  private final Map<String, Column> derived = new HashMap<>();
  private final Set<String> upToDate = new HashSet<>();
  private long firstIndex = 1;
  private int size;

  /** Empties the block, for records from this index on. A corpus counts its records from 1. */
  public Block reset(long first) {
    // Inputs bring text columns of their own, which must not pile up in a long-lived block.
    stored.values().removeIf(column -> column instanceof Texts && column.isBlank(size));
    stored.values().forEach(Column::clear);
    upToDate.clear();
    firstIndex = first;
    size = 0;
    return this;
  }

  public long firstIndex() {
    return firstIndex;
  }

  public int size() {
    return size;
  }

  /** Adds rows in which every column is empty, and returns the first of them. */
  public int addRows(int count) {
    size += count;
    return size - count;
  }

  /** A field's column. A derived one is worked out once, so the rows must all be there by then. */
  @SuppressWarnings("unchecked") // A field's factory pairs its type with the column's class.
  public <C extends Column> C get(Field<C> field) {
    BiConsumer<Block, C> derivation = field.derivation();
    if (derivation == null) {
      return (C) column(field.name(), field.type());
    }
    C column = (C) derived.computeIfAbsent(field.name(), name -> field.type().newColumn());
    if (!upToDate.contains(field.name())) {
      column.clear();
      derivation.accept(this, column);
      upToDate.add(field.name());
    }
    return column;
  }

  /** Empties a stored column and gives up its arrays, which a failure may have left half grown. */
  public void discard(Field<?> field) {
    stored.remove(field.name());
  }

  /** Adds some rows of another block. */
  public Block append(Block other, int from, int to) {
    int first = addRows(to - from);
    other.stored.forEach(
        (name, source) -> {
          Column target = column(name, source.type());
          for (int row = from; row < to; row++) {
            target.copy(source, row, first + row - from);
          }
        });
    return this;
  }

  Column column(String name, Type type) {
    Column column = stored.get(name);
    if (column == null) {
      column = type.newColumn();
      stored.put(name, column);
    } else if (column.type() != type) {
      throw new IllegalArgumentException("the column " + name + " has another type");
    }
    return column;
  }

  Map<String, Column> storedColumns() {
    return stored;
  }
}
