package org.puzzlemill.formats.read.layout.numpy;

import java.io.IOException;
import java.nio.ByteBuffer;
import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import org.puzzlemill.formats.Excerpts;
import org.puzzlemill.formats.read.container.RecordSize;
import org.puzzlemill.formats.read.layout.MachineNumbers;
import org.puzzlemill.solver.core.BadInputException;
import org.puzzlemill.solver.puzzles.notation.Value;
import org.puzzlemill.solver.puzzles.notation.Value.Members;
import org.puzzlemill.solver.puzzles.notation.Value.Scalar;
import org.puzzlemill.solver.puzzles.notation.Value.Sequence;

/** Cuts an array into a value for each record, as its form says. */
final class ArrayRows {
  private final Array array;
  private final Dtype type;
  private final long count;
  private final int[] axes;
  private final ByteBuffer row;
  private final @Nullable List<String> fields;
  private final SudokuSample sample;
  private final boolean isShifted;
  private int cell;

  /** Adds a row's size to {@code size}, which may refuse it. */
  ArrayRows(Array array, ArrayForm form, RecordSize size) throws IOException {
    if (form.refusal != null) {
      throw new BadInputException("the shape " + array.header.shapeText() + " " + form.refusal);
    }
    this.array = array;
    type = array.header.type();
    List<Long> all = ArrayForm.axes(array.header);
    count = form.hasRows() ? all.get(0) : 1;
    List<Long> ofRow = form.hasRows() ? all.subList(1, all.size()) : all;
    size.add(Header.count(ofRow), type.bytes());
    axes = ofRow.stream().mapToInt(Math::toIntExact).toArray();
    row = array.buffer((int) Header.count(ofRow));
    fields =
        form == ArrayForm.FIELDS
            ? IntStream.rangeClosed(1, axes[0]).mapToObj(Integer::toString).toList()
            : null;
    SudokuSample stored = sample(fields == null ? ofRow : ofRow.subList(1, ofRow.size()));
    isShifted = !type.isText() && stored.isShifted();
    sample = isShifted ? stored.unshifted() : stored;
  }

  private SudokuSample sample(List<Long> ofGrid) throws IOException {
    int cells = (int) Header.count(ofGrid);
    if (count == 0
        || cells == 0
        || cells > SudokuSample.MAX_CELLS
        || ofGrid.stream().distinct().count() > 1) {
      return SudokuSample.NONE;
    }
    long grids = Math.min(SudokuSample.MAX_GRIDS, Header.count(array.header.shape()) / cells);
    return SudokuSample.of(array.preview(grids * cells), cells, type.isText() && type.length() > 2);
  }

  SudokuSample sample() {
    return sample;
  }

  /** Whether each cell is stored as its digit plus 1, and is given without. */
  boolean isShifted() {
    return isShifted;
  }

  boolean mayHoldBoards() {
    return axes.length > 0 || type.isText();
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
    return axis == axes.length ? nextCell() : new Sequence(along(axis));
  }

  private Scalar nextCell() {
    Scalar stored = type.get(row, cell++);
    if (!isShifted) {
      return stored;
    }
    long number = stored.sort() == Value.Sort.WHOLE ? Long.parseLong(stored.text()) : 0;
    if (number < 1) {
      throw new BadInputException(
          "its first records have 1 added to each cell, but a later cell is %s; save all with 0 for a blank"
              .formatted(Excerpts.quote(stored.text())));
    }
    return MachineNumbers.whole(number - 1);
  }

  private List<Value> along(int axis) {
    Value[] values = new Value[axes[axis]];
    for (int i = 0; i < values.length; i++) {
      values[i] = value(axis + 1);
    }
    return Arrays.asList(values);
  }
}
