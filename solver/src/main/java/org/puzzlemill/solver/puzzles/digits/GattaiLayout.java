package org.puzzlemill.solver.puzzles.digits;

import java.util.BitSet;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.puzzlemill.solver.core.BadInputException;
import org.puzzlemill.solver.engine.lattice.Lattice;
import org.puzzlemill.solver.engine.lattice.Turn;

/**
 * A well-known way to overlap 9×9 grids.
 *
 * @param cells the board
 * @param corners the first cell of each grid, in reading order
 */
record GattaiLayout(String name, Lattice cells, List<Integer> corners) {
  static final GattaiLayout SAMURAI = of("samurai", "00 04 22 40 44");

  /** With their rotations and reflections. */
  static final List<GattaiLayout> ALL =
      Stream.of(
              SAMURAI,
              of("butterfly", "00 01 10 11"),
              of("twodoku", "00 22"),
              of("flower", "01 10 11 12 21"),
              of("sohei", "02 20 24 42"),
              of("windmill", "01 14 22 30 43"),
              of("gattai8", "00 04 08 22 26 40 44 48"),
              of("shogun", "00 04 08 0c 22 26 2a 40 44 48 4c"),
              of("sumo", "00 04 08 22 26 40 44 48 62 66 80 84 88"))
          .flatMap(layout -> Turn.ALL.stream().map(layout::turned))
          .distinct()
          .toList();

  /** Each grid is its first box's row and column, in hex. */
  private static GattaiLayout of(String name, String boxes) {
    List<Integer> codes =
        Stream.of(boxes.split(" ", -1)).map(code -> Integer.valueOf(code, 16)).toList();
    Lattice cells =
        new Lattice(
            9 + 3 * codes.stream().mapToInt(code -> code % 16).max().orElseThrow(),
            9 + 3 * (codes.get(codes.size() - 1) / 16));
    return new GattaiLayout(
        name,
        cells,
        codes.stream().map(code -> cells.point(3 * (code % 16), 3 * (code / 16))).toList());
  }

  GattaiLayout turned(Turn turn) {
    Lattice now = turn.of(cells);
    int toMiddle = 4 * cells.width() + 4;
    return new GattaiLayout(
        name,
        now,
        IntStream.range(0, now.points())
            .filter(cell -> corners.contains(turn.source(cells, cell) - toMiddle))
            .mapToObj(middle -> middle - 4 * now.width() - 4)
            .toList());
  }

  List<int[]> grids() {
    return corners.stream().map(corner -> cells.window(corner, 9, 9)).toList();
  }

  /** Those that are in some grid. */
  BitSet covered() {
    BitSet covered = new BitSet();
    grids().forEach(grid -> IntStream.of(grid).forEach(covered::set));
    return covered;
  }

  /**
   * The layout of a board. Where it is known which cells are on the board, the layout has just
   * those; if none that is well known does, every 9×9 of whole boxes is a grid. Else it is the one
   * that has all givens, and some in each grid's own cells.
   */
  static GattaiLayout find(Lattice cells, BitSet givens, Optional<BitSet> onBoard) {
    List<GattaiLayout> fitting =
        ALL.stream()
            .filter(
                layout ->
                    layout.cells.equals(cells)
                        && onBoard
                            .map(layout.covered()::equals)
                            .orElseGet(() -> layout.suits(givens)))
            .toList();
    if (fitting.size() == 1) {
      return fitting.get(0);
    }
    return onBoard
        .map(
            known ->
                new GattaiLayout(
                    "",
                    cells,
                    cells.windows(9, 9).stream()
                        .filter(
                            grid ->
                                grid[0] % 3 == 0
                                    && grid[0] / cells.width() % 3 == 0
                                    && IntStream.of(grid).allMatch(known::get))
                        .map(grid -> grid[0])
                        .toList()))
        .filter(layout -> layout.covered().equals(onBoard.get()))
        .orElseThrow(
            () ->
                BadInputException.ambiguous(
                    "the givens do not show where the 9x9 grids are; write # in the cells outside them"));
  }

  private boolean suits(BitSet givens) {
    int[] depths = new int[cells.points()];
    grids().forEach(grid -> IntStream.of(grid).forEach(cell -> depths[cell]++));
    return givens.stream().allMatch(cell -> depths[cell] > 0)
        && grids().stream()
            .allMatch(
                grid ->
                    IntStream.of(grid).allMatch(cell -> depths[cell] > 1)
                        || IntStream.of(grid)
                            .anyMatch(cell -> depths[cell] == 1 && givens.get(cell)));
  }
}
