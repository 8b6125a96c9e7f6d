package org.puzzlemill.solver.puzzles.variants.base;

import java.util.Arrays;
import java.util.stream.IntStream;
import org.puzzlemill.solver.core.BadInputException;
import org.puzzlemill.solver.engine.lattice.Lattice;
import org.puzzlemill.solver.puzzles.layers.Rooms;

/**
 * The board that constraints lie on.
 *
 * @param regions each cell's box or region; negative for none
 */
@SuppressWarnings("ArrayRecordComponent") // Never compared.
public record SudokuGrid(int size, int[] regions) {
  public static final int MOST_ROWS = 16;

  /**
   * Numbers the regions in the order of their first cells. If just one region is missing, the cells
   * that are left have every digit once, and become that region.
   */
  public SudokuGrid {
    requireSize(size);
    boolean lacksOne = IntStream.of(regions).filter(label -> label < 0).count() == size;
    regions =
        Rooms.labels(
            IntStream.of(regions).mapToObj(label -> Integer.toString(Math.max(-1, label))).toList(),
            label -> !lacksOne && label.equals("-1"));
  }

  private static void requireSize(int size) {
    if (size < 2 || size > MOST_ROWS) {
      throw new BadInputException(
          "the board is %sx%s, where a variant Sudoku is from 2x2 to the limit of 16x16"
              .formatted(size, size));
    }
  }

  /** With rows and columns alone. */
  public static SudokuGrid latin(int size) {
    requireSize(size);
    return new SudokuGrid(size, IntStream.range(0, size * size).map(cell -> -1).toArray());
  }

  /** With the usual boxes. A prime size has none. */
  public static SudokuGrid usual(int size) {
    requireSize(size);
    int rows = boxRows(size);
    int[] regions = new int[size * size];
    Arrays.setAll(
        regions, cell -> rows == 1 ? -1 : cell / size / rows * rows + cell % size / (size / rows));
    return new SudokuGrid(size, regions);
  }

  /** The usual boxes are as near to squares as can be, and no higher than wide. */
  public static int boxRows(int size) {
    return IntStream.rangeClosed(1, (int) Math.sqrt(size))
        .filter(rows -> size % rows == 0)
        .max()
        .orElseThrow();
  }

  public Lattice lattice() {
    return new Lattice(size, size);
  }

  /** A digit as a set, in which bit 0 is the digit 1. Refuses a number that is no digit here. */
  public int bit(int digit) {
    if (digit < 1 || digit > size) {
      throw new BadInputException(digit + " is no digit from 1 to " + size);
    }
    return 1 << (digit - 1);
  }

  public int row(int cell) {
    return cell / size;
  }

  public int column(int cell) {
    return cell % size;
  }

  public boolean areNeighbours(int one, int other) {
    return Math.abs(row(one) - row(other)) + Math.abs(column(one) - column(other)) == 1;
  }

  /** The cells of a cell's region, in reading order; none if it has no region. */
  public int[] regionOf(int cell) {
    return IntStream.range(0, regions.length)
        .filter(other -> regions[cell] >= 0 && regions[other] == regions[cell])
        .toArray();
  }

  /** From a cell on, in steps, up to the rim. */
  public int[] line(int first, int dx, int dy) {
    return IntStream.iterate(
            first,
            cell -> cell != Lattice.NONE,
            cell -> lattice().point(column(cell) + dx, row(cell) + dy))
        .toArray();
  }

  /** As ISS names them: {@code ~R1C1~RaCg}. */
  public String ids(int... cells) {
    StringBuilder ids = new StringBuilder();
    for (int cell : cells) {
      ids.append("~R")
          .append(Character.forDigit(row(cell) + 1, 17))
          .append('C')
          .append(Character.forDigit(column(cell) + 1, 17));
    }
    return ids.toString();
  }
}
