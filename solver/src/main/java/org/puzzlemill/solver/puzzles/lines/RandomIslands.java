package org.puzzlemill.solver.puzzles.lines;

import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;
import java.util.stream.IntStream;
import org.puzzlemill.solver.engine.lattice.Direction;
import org.puzzlemill.solver.engine.lattice.Lattice;
import org.puzzlemill.solver.puzzles.board.Chance;

/** Places islands that bridges can join: each new one faces an earlier one across open water. */
final class RandomIslands {
  private RandomIslands() {}

  static BitSet on(Lattice cells, Chance chance) {
    List<Integer> islands = new ArrayList<>(List.of(chance.below(cells.points())));
    BitSet land = new BitSet();
    BitSet taken = new BitSet();
    land.set(islands.get(0));
    taken.set(islands.get(0));
    for (int tries = 0;
        tries < 40 * cells.points() && islands.size() < chance.between(0.12, 0.32) * cells.points();
        tries++) {
      int[] water = cells.ray(chance.pick(islands), chance.pick(Direction.ALL), taken::get);
      int length = 2 + chance.below(4);
      if (length <= water.length
          && IntStream.of(cells.neighbours(water[length - 1])).noneMatch(land::get)) {
        IntStream.of(water).limit(length).forEach(taken::set);
        land.set(water[length - 1]);
        islands.add(water[length - 1]);
      }
    }
    return land;
  }
}
