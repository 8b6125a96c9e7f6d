package org.puzzlemill.solver.puzzles.variants.base;

import java.util.Arrays;
import java.util.Comparator;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/**
 * One constraint on a board, such as a thermometer. Its type says what its numbers and cells mean.
 */
@SuppressWarnings("ArrayRecordComponent") // Equality is by content.
public record SudokuConstraint(ConstraintType type, int[] numbers, int[] cells) {
  public static final Comparator<SudokuConstraint> ORDER =
      Comparator.<SudokuConstraint, String>comparing(each -> each.type.label())
          .thenComparing(SudokuConstraint::cells, Arrays::compare)
          .thenComparing(SudokuConstraint::numbers, Arrays::compare);

  public int number() {
    return numbers[0];
  }

  public int first() {
    return cells[0];
  }

  public int last() {
    return cells[cells.length - 1];
  }

  public int[] slice(int from, int to) {
    return Arrays.copyOfRange(cells, from, to);
  }

  /** All but the two ends. */
  public int[] inner() {
    return slice(1, Math.max(1, cells.length - 1));
  }

  /** Each cell once, though a line may close or cross itself. */
  public int[] distinct() {
    return IntStream.of(cells).distinct().toArray();
  }

  public SudokuConstraint withCells(int... others) {
    return new SudokuConstraint(type, numbers, others);
  }

  /** With its cells from the other end, if that is the lesser order. */
  public SudokuConstraint fromLesserEnd() {
    int[] reversed =
        IntStream.range(0, cells.length).map(at -> cells[cells.length - 1 - at]).toArray();
    return Arrays.compare(reversed, cells) < 0 ? withCells(reversed) : this;
  }

  /** With its cells in reading order, each once. */
  public SudokuConstraint asSet() {
    return withCells(IntStream.of(cells).distinct().sorted().toArray());
  }

  @Override
  public boolean equals(@Nullable Object other) {
    return other instanceof SudokuConstraint that && ORDER.compare(this, that) == 0;
  }

  @Override
  public int hashCode() {
    return 31 * (31 * type.label().hashCode() + Arrays.hashCode(cells)) + Arrays.hashCode(numbers);
  }
}
