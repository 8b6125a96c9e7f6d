package org.puzzlemill.solver.engine.lattice;

import java.util.Arrays;
import java.util.List;
import java.util.function.IntUnaryOperator;
import java.util.stream.IntStream;

/**
 * Some cells, whatever their place on a board. Two shapes are equal if one is the other shifted.
 */
public record Shape(List<Integer> offsets) {
  /** An offset is its row times this, plus its column. The top row and the left column are 0. */
  private static final int ROW = 1 << 14;

  public static Shape of(Lattice lattice, int[] cells) {
    return of(cells.length, at -> cells[at] % lattice.width(), at -> cells[at] / lattice.width());
  }

  /** From rows in which a # is a cell. */
  public static Shape drawn(String... rows) {
    String all = String.join("", rows);
    return of(
        new Lattice(rows[0].length(), rows.length),
        IntStream.range(0, all.length()).filter(at -> all.charAt(at) == '#').toArray());
  }

  private static Shape of(int size, IntUnaryOperator x, IntUnaryOperator y) {
    int left = Integer.MAX_VALUE;
    int top = Integer.MAX_VALUE;
    for (int at = 0; at < size; at++) {
      left = Math.min(left, x.applyAsInt(at));
      top = Math.min(top, y.applyAsInt(at));
    }
    Integer[] offsets = new Integer[size];
    for (int at = 0; at < size; at++) {
      offsets[at] = (y.applyAsInt(at) - top) * ROW + x.applyAsInt(at) - left;
    }
    Arrays.sort(offsets);
    return new Shape(List.of(offsets));
  }

  /** The column of the cell with this number in reading order. */
  public int x(int at) {
    return offsets.get(at) % ROW;
  }

  public int y(int at) {
    return offsets.get(at) / ROW;
  }

  /** Its different rotations and reflections. */
  public List<Shape> turns() {
    return Turn.ALL.stream()
        .map(
            turn ->
                of(offsets.size(), at -> turn.across(x(at), y(at)), at -> turn.down(x(at), y(at))))
        .distinct()
        .toList();
  }

  public boolean isCongruentTo(Shape other) {
    return offsets.size() == other.offsets.size() && turns().contains(other);
  }

  /**
   * Its cells, where the one with this number in reading order lies on a cell of a board. One that
   * is off the board is {@link Lattice#NONE}.
   */
  public int[] laid(int number, int cell, Lattice lattice) {
    int left = cell % lattice.width() - x(number);
    int top = cell / lattice.width() - y(number);
    int[] cells = new int[offsets.size()];
    Arrays.setAll(cells, at -> lattice.point(left + x(at), top + y(at)));
    return cells;
  }
}
