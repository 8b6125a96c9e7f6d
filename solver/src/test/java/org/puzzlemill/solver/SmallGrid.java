package org.puzzlemill.solver;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.List;
import java.util.SplittableRandom;
import java.util.function.BiPredicate;
import java.util.function.IntFunction;
import java.util.function.Predicate;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** A value in each cell of a small board, for brute force. It uses nothing of the product. */
@SuppressWarnings("ArrayRecordComponent") // Grids are never compared.
record SmallGrid(int width, int height, int[] values) {
  static final int OUTSIDE = -1;
  static final int[][] SIDES = {{0, -1}, {0, 1}, {-1, 0}, {1, 0}};

  /**
   * Those with values from 0 to below a bound, in which each cell fits those before it. Later cells
   * count as outside.
   */
  static List<SmallGrid> all(
      int width, int height, int bound, BiPredicate<SmallGrid, Integer> fits) {
    SmallGrid grid = new SmallGrid(width, height, new int[width * height]);
    Arrays.fill(grid.values, OUTSIDE);
    List<SmallGrid> all = new ArrayList<>();
    grid.fill(0, bound, fits, all);
    return all;
  }

  static List<SmallGrid> shadings(int width, int height, Predicate<SmallGrid> isValid) {
    return all(width, height, 2, (grid, cell) -> cell < width * height - 1 || isValid.test(grid));
  }

  private void fill(
      int cell, int bound, BiPredicate<SmallGrid, Integer> fits, List<SmallGrid> all) {
    if (cell == values.length) {
      all.add(new SmallGrid(width, height, values.clone()));
      return;
    }
    for (values[cell] = 0; values[cell] < bound; values[cell]++) {
      if (fits.test(this, cell)) {
        fill(cell + 1, bound, fits, all);
      }
    }
    values[cell] = OUTSIDE;
  }

  /** Rooms of up to a size that grow to the right and down. A room's label is its first cell. */
  static SmallGrid rooms(int width, int height, int mostCells, SplittableRandom random) {
    SmallGrid rooms = new SmallGrid(width, height, new int[width * height]);
    int[] sizes = new int[width * height];
    for (int cell = 0; cell < sizes.length; cell++) {
      int other =
          cell < width || random.nextBoolean() ? rooms.near(cell, -1, 0) : rooms.near(cell, 0, -1);
      other = other == OUTSIDE ? rooms.near(cell, 0, -1) : other;
      rooms.values[cell] =
          other != OUTSIDE && sizes[other] < mostCells && random.nextInt(8) > 0 ? other : cell;
      sizes[rooms.values[cell]]++;
    }
    return rooms;
  }

  int at(int cell) {
    return values[cell];
  }

  int at(int x, int y) {
    return x < 0 || y < 0 || x >= width || y >= height ? OUTSIDE : values[y * width + x];
  }

  int near(int cell, int dx, int dy) {
    return at(cell % width + dx, cell / width + dy);
  }

  IntStream cells() {
    return IntStream.range(0, values.length);
  }

  IntStream cellsWith(int value) {
    return cells().filter(cell -> values[cell] == value);
  }

  IntStream row(int y) {
    return IntStream.range(0, width).map(x -> at(x, y));
  }

  IntStream column(int x) {
    return IntStream.range(0, height).map(y -> at(x, y));
  }

  /** The columns, and then the rows. */
  Stream<int[]> lines() {
    return Stream.concat(
            IntStream.range(0, width).mapToObj(this::column),
            IntStream.range(0, height).mapToObj(this::row))
        .map(IntStream::toArray);
  }

  /** The other cells within a distance, by sides and corners. */
  IntStream within(int cell, int distance) {
    return cells()
        .filter(
            other ->
                other != cell
                    && Math.abs(other % width - cell % width) <= distance
                    && Math.abs(other / width - cell / width) <= distance);
  }

  boolean sharesLine(int cell, int other) {
    return cell % width == other % width || cell / width == other / width;
  }

  IntStream beside(int cell) {
    return IntStream.of(
            cell - width,
            cell % width == 0 ? OUTSIDE : cell - 1,
            (cell + 1) % width == 0 ? OUTSIDE : cell + 1,
            cell + width)
        .filter(other -> other >= 0 && other < values.length);
  }

  int count(IntStream cells, int value) {
    return (int) cells.filter(cell -> values[cell] == value).count();
  }

  /** The cells with a cell's value that are connected to it. */
  BitSet patch(int cell) {
    BitSet patch = new BitSet();
    spread(cell, patch);
    return patch;
  }

  private void spread(int cell, BitSet patch) {
    patch.set(cell);
    beside(cell)
        .filter(other -> values[other] == values[cell] && !patch.get(other))
        .forEach(other -> spread(other, patch));
  }

  List<BitSet> patches(int value) {
    List<BitSet> patches = new ArrayList<>();
    cellsWith(value)
        .filter(cell -> patches.stream().noneMatch(patch -> patch.get(cell)))
        .forEach(cell -> patches.add(patch(cell)));
    return patches;
  }

  /** Whether there are such cells, which are in rising order, and they are connected. */
  boolean isInOnePiece(int[] some) {
    return some.length > 0
        && new SmallGrid(
                    width,
                    height,
                    cells().map(cell -> Arrays.binarySearch(some, cell) >= 0 ? 1 : 0).toArray())
                .patch(some[0])
                .cardinality()
            == some.length;
  }

  /** Whether some turn and shift takes one group of cells to the other. */
  boolean areCongruent(int[] one, int[] other) {
    return IntStream.range(0, 8)
        .anyMatch(turn -> Arrays.equals(outline(one, turn), outline(other, 0)));
  }

  private int[] outline(int[] some, int turn) {
    int[] codes =
        IntStream.of(some)
            .map(
                cell ->
                    (turn < 4 ? 100 : 1) * (cell / width) * (1 - (turn & 2))
                        + (turn < 4 ? 1 : 100) * (cell % width) * (1 - 2 * (turn & 1)))
            .sorted()
            .toArray();
    return IntStream.of(codes).map(code -> code - codes[0]).toArray();
  }

  String header() {
    return height + " " + width;
  }

  List<String> texts(IntFunction<Object> ofCell) {
    return cells().mapToObj(cell -> ofCell.apply(cell).toString()).toList();
  }

  @Override
  public String toString() {
    return SmallPuzzles.rows(width, texts(this::at));
  }
}
