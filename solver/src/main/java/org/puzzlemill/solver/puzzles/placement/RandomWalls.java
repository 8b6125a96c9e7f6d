package org.puzzlemill.solver.puzzles.placement;

import java.util.BitSet;
import java.util.stream.IntStream;
import org.puzzlemill.solver.engine.lattice.Lattice;
import org.puzzlemill.solver.puzzles.board.Chance;

/** The walls of a Shakashaka that has a solution. */
final class RandomWalls {
  private RandomWalls() {}

  /**
   * Tilted rectangles are laid where they find room. Walls then cut what is left into upright ones,
   * which are too thin for a tilted one.
   */
  static BitSet aroundRectangles(Lattice cells, Chance chance) {
    BitSet taken = new BitSet();
    for (int round = 0; round < 3 * cells.points(); round++) {
      int most = round < cells.points() / 4 ? 4 : 2;
      int[] rectangle =
          tilted(
              cells, chance.below(cells.points()), 1 + chance.below(most), 1 + chance.below(most));
      if (IntStream.of(rectangle).noneMatch(cell -> cell == Lattice.NONE || taken.get(cell))) {
        IntStream.of(rectangle).forEach(taken::set);
      }
    }
    BitSet walls = new BitSet();
    for (int before = -1; before != walls.cardinality(); ) {
      before = walls.cardinality();
      for (int[] square : cells.windows(2, 2)) {
        int[] white =
            IntStream.of(square).filter(cell -> !taken.get(cell) && !walls.get(cell)).toArray();
        if (white.length > 2) {
          walls.set(chance.pick(white));
        }
      }
    }
    return walls;
  }

  /**
   * The cells of one whose top is a cell's upper left corner, and whose sides go so many cells down
   * to the right and to the left.
   */
  private static int[] tilted(Lattice cells, int top, int right, int left) {
    IntStream.Builder covered = IntStream.builder();
    for (int y = 0; y < right + left; y++) {
      for (int x = Math.max(-y - 1, y - 2 * left); x <= Math.min(y, 2 * right - y - 1); x++) {
        covered.add(cells.point(top % cells.width() + x, top / cells.width() + y));
      }
    }
    return covered.build().toArray();
  }
}
