package org.puzzlemill.formats.read.layout.numpy;

import java.io.IOException;
import java.nio.ByteBuffer;
import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import org.puzzlemill.formats.read.container.RecordSize;
import org.puzzlemill.solver.core.BadInputException;
import org.puzzlemill.solver.notation.Value;
import org.puzzlemill.solver.notation.Value.Members;
import org.puzzlemill.solver.notation.Value.Sequence;

/** Cuts an array into a value for each record, as its form says. */
final class ArrayRows {
  private final Array array;
  private final Dtype type;
  private final long count;
  private final int[] axes;
  private final ByteBuffer row;
  private final @Nullable List<String> fields;
  private int cell;

  /** Adds a row's size to {@code size}, which may refuse it. */
  ArrayRows(Array array, Form form, RecordSize size) {
    if (form.refusal != null) {
      throw new BadInputException("the shape " + array.header.shapeText() + " " + form.refusal);
    }
    this.array = array;
    type = array.header.type();
    List<Long> all = Form.axes(array.header);
    count = form.hasRows() ? all.get(0) : 1;
    List<Long> ofRow = form.hasRows() ? all.subList(1, all.size()) : all;
    size.add(Header.count(ofRow), type.bytes());
    axes = ofRow.stream().mapToInt(Math::toIntExact).toArray();
    row = array.buffer((int) Header.count(ofRow));
    fields =
        form == Form.FIELDS
            ? IntStream.rangeClosed(1, axes[0]).mapToObj(Integer::toString).toList()
            : null;
  }

  long count() {
    return count;
  }

  Value next() throws IOException {
    array.read(row);
    cell = 0;
    return fields == null ? value(0) : new Members(fields, along(0));
  }

  private Value value(int axis) {
    return axis == axes.length ? type.get(row, cell++) : new Sequence(along(axis));
  }

  private List<Value> along(int axis) {
    Value[] values = new Value[axes[axis]];
    for (int i = 0; i < values.length; i++) {
      values[i] = value(axis + 1);
    }
    return Arrays.asList(values);
  }
}
