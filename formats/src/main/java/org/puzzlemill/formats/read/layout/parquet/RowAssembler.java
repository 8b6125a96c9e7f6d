package org.puzzlemill.formats.read.layout.parquet;

import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Function;
import java.util.function.LongFunction;
import org.apache.parquet.format.FieldRepetitionType;
import org.apache.parquet.io.api.Binary;
import org.jspecify.annotations.Nullable;
import org.puzzlemill.formats.parquet.Entries;
import org.puzzlemill.formats.parquet.ParquetSchema;
import org.puzzlemill.formats.parquet.ParquetSchema.Node;
import org.puzzlemill.formats.read.container.RecordSize;
import org.puzzlemill.solver.puzzles.notation.Value;
import org.puzzlemill.solver.puzzles.notation.Value.Members;
import org.puzzlemill.solver.puzzles.notation.Value.Scalar;
import org.puzzlemill.solver.puzzles.notation.Value.Sequence;
import shaded.parquet.org.apache.thrift.TException;

/**
 * Puts rows together from their columns.
 *
 * <p>This undoes the striping of Google's Dremel. Every column under a field has an entry wherever
 * that field could be. A definition level below the field's own says that it is null or an empty
 * list, and a repetition level equal to a list's own says that the list goes on. So the first
 * column under a field decides, and the others must agree with it, or else the file is damaged.
 */
final class RowAssembler {
  private static final String OUT_OF_STEP = "its columns do not agree on their rows";

  private final ParquetSchema schema;
  private final Part row;
  private final RecordSize size = new RecordSize();

  /** By depth. The lists of a grid are as long as the one before, and so need not grow. */
  private final int[] lastLengths = new int[ParquetSchema.MAX_DEPTH + 1];

  private ColumnCursor[] cursors = {};
  private @Nullable Entries copy;

  /** Reads the next value of one field. */
  private interface Part {
    Value read() throws IOException, TException;
  }

  RowAssembler(ParquetSchema schema) {
    this.schema = schema;
    row = members(schema.root());
  }

  /** Takes a row group's cursors, which stand before their first entries. */
  void start(ColumnCursor[] columns) throws IOException, TException {
    cursors = columns;
    for (ColumnCursor cursor : cursors) {
      cursor.advance();
    }
  }

  /** Also hands the row's entries to {@code entries}, if there is one. */
  Value next(@Nullable Entries entries) throws IOException, TException {
    copy = entries;
    size.clear();
    requireRepetition(schema.root(), 0);
    return row.read();
  }

  /** Follows a row group's last row. */
  void finish() {
    requireRepetition(schema.root(), ColumnCursor.END);
    cursors = new ColumnCursor[0];
  }

  private Part field(Node node) {
    Part content = content(node);
    if (node.isRepeated()) {
      return () -> new Sequence(repeat(node, content));
    } else if (node.element().getRepetition_type() == FieldRepetitionType.REQUIRED) {
      return content;
    }
    return () -> passAbsent(node) ? Value.MISSING : content.read();
  }

  /** One occurrence of a field that is known to be there. */
  private Part content(Node node) {
    if (node.children().isEmpty()) {
      return schema.leaves().get(node.from()).holdsBytes() ? bytes(node) : number(node);
    }
    Node inner = node.children().get(0);
    if (node.isList()) {
      Part element = node.wrapsElements() ? field(inner.children().get(0)) : content(inner);
      return () -> new Sequence(repeat(inner, element));
    }
    return node.isMap() && hasPlainKeys(inner) ? map(inner) : members(node);
  }

  /** A map whose keys cannot be names stays the list of pairs that it is stored as. */
  private static boolean hasPlainKeys(Node pairs) {
    return pairs.children().size() == 2
        && pairs.children().get(0).children().isEmpty()
        && !pairs.children().get(0).isRepeated();
  }

  private Part map(Node pairs) {
    Part pair = members(pairs);
    return () -> {
      List<String> names = new ArrayList<>();
      List<Value> values = new ArrayList<>();
      for (Value each : repeat(pairs, pair)) {
        List<Value> keyAndValue = ((Members) each).values();
        names.add(((Scalar) keyAndValue.get(0)).text());
        values.add(keyAndValue.get(1));
      }
      return new Members(names, values);
    };
  }

  private Part members(Node node) {
    List<String> names = node.children().stream().map(Node::name).toList();
    Part[] parts = node.children().stream().map(child -> field(child)).toArray(Part[]::new);
    return () -> {
      size.add(1, 0);
      Value[] values = new Value[parts.length];
      for (int i = 0; i < parts.length; i++) {
        values[i] = parts[i].read();
      }
      return new Members(names, List.of(values));
    };
  }

  private List<Value> repeat(Node node, Part element) throws IOException, TException {
    size.add(1, 0);
    if (passAbsent(node)) {
      return List.of();
    }
    List<Value> values = new ArrayList<>(lastLengths[node.repetition()]);
    values.add(element.read());
    while (cursors[node.from()].repetition() == node.repetition()) {
      requireRepetition(node, node.repetition());
      values.add(element.read());
    }
    lastLengths[node.repetition()] = values.size();
    return values;
  }

  /** If a field is null or an empty list, passes the entries that say so. */
  private boolean passAbsent(Node node) throws IOException, TException {
    if (cursors[node.from()].definition() >= node.definition()) {
      return false;
    }
    size.add(node.to() - node.from(), 0);
    for (int column = node.from(); column < node.to(); column++) {
      ColumnCursor cursor = cursors[column];
      Damage.unless(cursor.definition() == node.definition() - 1, OUT_OF_STEP);
      if (copy != null) {
        copy.addAbsent(cursor.leaf, cursor.repetition(), cursor.definition());
      }
      cursor.advance();
    }
    return true;
  }

  private Part number(Node node) {
    LongFunction<Scalar> spelling = spellings(node).ofNumbers();
    return () -> {
      ColumnCursor cursor = atValue(node);
      long bits = cursor.takeNumber();
      Scalar scalar = spelling.apply(bits);
      size.add(1, scalar.text().length());
      if (copy != null) {
        copy.addNumber(cursor.leaf, cursor.repetition(), bits);
      }
      cursor.advance();
      return scalar;
    };
  }

  private Part bytes(Node node) {
    Function<Binary, Scalar> spelling = spellings(node).ofBytes();
    return () -> {
      ColumnCursor cursor = atValue(node);
      Binary bytes = cursor.takeBytes();
      size.add(1, bytes.length());
      Scalar scalar = spelling.apply(bytes);
      if (copy != null) {
        copy.addBytes(cursor.leaf, cursor.repetition(), bytes);
      }
      cursor.advance();
      return scalar;
    };
  }

  private static Spellings spellings(Node leaf) {
    return new Spellings(leaf.element(), leaf.repetition() > 0);
  }

  private ColumnCursor atValue(Node leaf) {
    ColumnCursor cursor = cursors[leaf.from()];
    Damage.unless(cursor.definition() == leaf.definition(), OUT_OF_STEP);
    return cursor;
  }

  private void requireRepetition(Node node, int level) {
    for (int column = node.from(); column < node.to(); column++) {
      Damage.unless(cursors[column].repetition() == level, OUT_OF_STEP);
    }
  }
}
