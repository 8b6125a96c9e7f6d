package org.puzzlemill.formats.read.layout.numpy;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.function.Predicate;
import java.util.stream.IntStream;
import org.puzzlemill.solver.puzzles.notation.Value.Scalar;

/**
 * The first grids of an array, taken as Sudokus with 0 for a blank.
 *
 * @param grids none if the array holds something else
 */
record SudokuSample(int side, List<int[]> grids) {
  static final SudokuSample NONE = new SudokuSample(0, List.of());
  static final int MAX_GRIDS = 32;
  static final int MAX_CELLS = 25 * 25;

  /** {@code elements} are the cells of whole grids, or strings with a cell for each character. */
  static SudokuSample of(List<Scalar> elements, int perGrid, boolean areStrings) {
    List<int[]> grids = new ArrayList<>();
    for (int at = 0; at < elements.size(); at += perGrid) {
      grids.add(
          elements.subList(at, at + perGrid).stream()
              .map(Scalar::text)
              .flatMapToInt(
                  text ->
                      areStrings
                          ? text.chars()
                              .map(c -> Math.max(0, Character.digit(c, Character.MAX_RADIX)))
                          : IntStream.of(text.matches("\\d{1,9}") ? Integer.parseInt(text) : 0))
              .toArray());
    }
    int side = grids.isEmpty() ? 0 : (int) Math.sqrt(grids.get(0).length);
    grids.removeIf(grid -> grid.length != side * side);
    return side < 4 || side * side > MAX_CELLS ? NONE : new SudokuSample(side, grids);
  }

  /**
   * Whether 1 was added to each cell, as in the datasets of the HRM and TRM models. A solution with
   * a typo is not taken for that: it has neither many ones nor several values above its side.
   */
  boolean isShifted() {
    return grids.stream().noneMatch(grid -> count(grid, 0) > 0 || isSound(grid))
        && most(
            grid ->
                (count(grid, 1) >= 2L * side || count(grid, side + 1) > 1)
                    && isSudoku(lowered(grid)));
  }

  SudokuSample unshifted() {
    return new SudokuSample(side, grids.stream().map(SudokuSample::lowered).toList());
  }

  boolean holdsPuzzles() {
    return most(grid -> count(grid, 0) > 0 && isSudoku(grid));
  }

  /** Whether the other's grids have all the givens of these, as a step towards a solution has. */
  boolean isPartOf(SudokuSample other) {
    return side == other.side
        && IntStream.range(0, Math.min(grids.size(), other.grids.size()))
            .allMatch(i -> isPartOf(grids.get(i), other.grids.get(i)));
  }

  private static boolean isPartOf(int[] grid, int[] other) {
    return IntStream.range(0, grid.length).allMatch(at -> grid[at] == 0 || grid[at] == other[at]);
  }

  private boolean most(Predicate<int[]> test) {
    return 2 * grids.stream().filter(test).count() > grids.size();
  }

  /** An empty grid or a mask is sound too, but has few different digits. */
  private boolean isSudoku(int[] grid) {
    return isSound(grid) && 2 * Arrays.stream(grid).distinct().count() > side;
  }

  /** Boxes are not looked at, as a jigsaw has others. */
  private boolean isSound(int[] grid) {
    Set<List<Integer>> seen = new HashSet<>();
    return IntStream.range(0, grid.length)
        .filter(at -> grid[at] != 0)
        .allMatch(
            at ->
                grid[at] <= side
                    && seen.add(List.of(at / side, grid[at]))
                    && seen.add(List.of(side + at % side, grid[at])));
  }

  private static int[] lowered(int[] grid) {
    return Arrays.stream(grid).map(cell -> cell - 1).toArray();
  }

  private static long count(int[] grid, int value) {
    return Arrays.stream(grid).filter(cell -> cell == value).count();
  }
}
