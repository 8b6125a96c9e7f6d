package org.puzzlemill.solver.batch.batching;

import java.math.BigInteger;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.EnumSet;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.puzzlemill.solver.batch.block.Field;
import org.puzzlemill.solver.batch.block.Texts;
import org.puzzlemill.solver.batch.block.Type;
import org.puzzlemill.solver.batch.corpus.Carried;
import org.puzzlemill.solver.batch.corpus.Entry;
import org.puzzlemill.solver.batch.corpus.InputColumn;
import org.puzzlemill.solver.batch.corpus.Row;
import org.puzzlemill.solver.core.BadInputException;

/** Gives each field of a corpus a column, and puts its records' values there. */
final class KeptColumns {
  /** What a column takes in a message besides its name, which stands there twice. */
  private static final int COLUMN_BYTES = 48;

  /** About 2,000 short names. A batch must have room for rows beside them. */
  private static final int MAX_HEADING_BYTES = 128 << 10;

  private static final int BITS_OF_A_DOUBLE = 53;

  /** A record may have several fields of one name, as a table's header may. */
  private record Key(String name, int repeat) {}

  /** A column, with the types that the open batch has in it. */
  private record Slot(int position, String name, Field<Texts> stored, Set<Type> types) {}

  private final Map<Key, Slot> slots = new LinkedHashMap<>();
  private final BitSet inBatch = new BitSet();

  /** The columns in which the open batch has a whole number that a double would round. */
  private final BitSet pastDoubles = new BitSet();

  private int headingBytes;

  /** The slots of the latest record's fields. Most records have those of the one before. */
  private List<Slot> latest = List.of();

  /** The columns of a corpus, from those of its parts in their order. */
  static List<InputColumn> join(List<List<InputColumn>> parts) {
    Map<Key, InputColumn> all = new LinkedHashMap<>();
    for (List<InputColumn> part : parts) {
      Map<String, Integer> repeats = new HashMap<>();
      for (InputColumn column : part) {
        Key key = new Key(column.name(), repeats.merge(column.name(), 1, Integer::sum));
        InputColumn known =
            all.getOrDefault(key, new InputColumn(all.size(), key.name(), Set.of()));
        all.put(key, known.with(column));
      }
    }
    return List.copyOf(all.values());
  }

  /** Gives these fields the first columns, in this order. */
  void reserve(List<InputColumn> columns) {
    Map<String, Integer> repeats = new HashMap<>();
    for (InputColumn column : columns) {
      Key key = new Key(column.name(), repeats.merge(column.name(), 1, Integer::sum));
      slots.put(key, newSlot(key));
    }
  }

  /** The number of columns so far. */
  int width() {
    return slots.size();
  }

  /** The most that a batch spends on naming its columns. */
  int headingBytes() {
    return headingBytes;
  }

  /** Finds the columns for a record that is about to be put, and returns how many are new. */
  int prepare(Entry entry) {
    List<Carried.Kept> fields = entry.carried().fields();
    if (areLatest(fields)) {
      return 0;
    }
    int before = width();
    Map<String, Integer> repeats = new HashMap<>();
    latest = new ArrayList<>();
    for (Carried.Kept field : fields) {
      Key key = new Key(field.name(), repeats.merge(field.name(), 1, Integer::sum));
      latest.add(slots.computeIfAbsent(key, this::newSlot));
      if (headingBytes > MAX_HEADING_BYTES) {
        throw new BadInputException(
            "%s:%s: the input has more different fields than --keep-columns can carry, which is about 2,000 with short names"
                .formatted(entry.source(), entry.line()));
      }
    }
    return width() - before;
  }

  private boolean areLatest(List<Carried.Kept> fields) {
    boolean areSame = fields.size() == latest.size();
    for (int i = 0; areSame && i < fields.size(); i++) {
      areSame = fields.get(i).name().equals(latest.get(i).name());
    }
    return areSame;
  }

  private Slot newSlot(Key key) {
    headingBytes += COLUMN_BYTES + 2 * Batcher.bytesOf(key.name());
    return new Slot(width(), key.name(), InputColumn.storedAt(width()), EnumSet.noneOf(Type.class));
  }

  /** The fields must be those of the record that was last prepared. */
  void put(List<Carried.Kept> fields, Row row) {
    for (int i = 0; i < fields.size(); i++) {
      Carried.Kept field = fields.get(i);
      Slot slot = latest.get(i);
      inBatch.set(slot.position());
      if (!field.text().isEmpty()) {
        int bits = field.type() == Type.WHOLE ? bitsOf(field.text()) : 0;
        // A whole number past 64 bits, such as a grid's digits, would lose them in any other type.
        slot.types().add(bits < Long.SIZE ? field.type() : Type.TEXT);
        if (bits > BITS_OF_A_DOUBLE) {
          pastDoubles.set(slot.position());
        }
        row.block().get(slot.stored()).set(row.at(), field.text());
      }
    }
  }

  /** The bits of a whole number without its sign, as far as they matter to its type. */
  private static int bitsOf(String whole) {
    if (whole.length() <= 15) {
      return 0;
    }
    return whole.length() > 20 ? Long.SIZE : new BigInteger(whole).bitLength();
  }

  /** The columns of the records that were put since the last call. */
  List<InputColumn> take() {
    List<InputColumn> columns = new ArrayList<>();
    for (Slot slot : slots.values()) {
      if (inBatch.get(slot.position())) {
        columns.add(
            new InputColumn(
                slot.position(),
                slot.name(),
                Set.copyOf(slot.types()),
                pastDoubles.get(slot.position())));
        slot.types().clear();
      }
    }
    inBatch.clear();
    pastDoubles.clear();
    return columns;
  }
}
