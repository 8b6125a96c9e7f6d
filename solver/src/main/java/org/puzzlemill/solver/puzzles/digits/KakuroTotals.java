package org.puzzlemill.solver.puzzles.digits;

import java.util.Arrays;
import java.util.BitSet;
import java.util.stream.IntStream;
import org.puzzlemill.solver.engine.lattice.Lattice;
import org.puzzlemill.solver.puzzles.layers.Rooms;

/**
 * The sums across and the sums down of a connected part count the same digits. A search would need
 * very long to find out that they differ.
 */
final class KakuroTotals {
  private final Lattice cells;

  /** By edge: 0 if it joins two cells of a run. */
  private final int[] borders;

  /** By the first cell of runs: their sums down, less their sums across. */
  private final long[] balances;

  private final BitSet untold = new BitSet();

  KakuroTotals(Lattice cells) {
    this.cells = cells;
    borders = new int[cells.edges()];
    Arrays.fill(borders, 1);
    balances = new long[cells.points()];
  }

  /** A sum that is not told is below 1. */
  void add(int[] run, int sum, boolean isDown) {
    for (int i = 1; i < run.length; i++) {
      borders[cells.between(run[i - 1], run[i])] = 0;
    }
    balances[run[0]] += isDown ? sum : -sum;
    untold.set(run[0], untold.get(run[0]) || sum < 1);
  }

  /** False only if the totals differ in a part that has all its sums. */
  boolean agree() {
    return Rooms.cells(Rooms.labels(cells, borders)).stream()
        .filter(part -> IntStream.of(part).noneMatch(untold::get))
        .allMatch(part -> IntStream.of(part).mapToLong(cell -> balances[cell]).sum() == 0);
  }
}
