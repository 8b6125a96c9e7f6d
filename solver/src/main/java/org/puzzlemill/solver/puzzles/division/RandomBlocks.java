package org.puzzlemill.solver.puzzles.division;

import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;
import java.util.stream.IntStream;
import org.puzzlemill.solver.engine.lattice.Lattice;
import org.puzzlemill.solver.engine.lattice.Shape;
import org.puzzlemill.solver.puzzles.board.Chance;
import org.puzzlemill.solver.puzzles.layers.RandomRooms;
import org.puzzlemill.solver.puzzles.layers.Rooms;

/**
 * A board cut into the blocks of a Double Choco. They start as dominoes, and some that touch become
 * one wherever that has two congruent halves.
 */
final class RandomBlocks {
  private final Lattice cells;
  private final Chance chance;
  private final int[] labels;
  private final BitSet grey = new BitSet();

  RandomBlocks(Lattice cells, Chance chance) {
    this.cells = cells;
    this.chance = chance;
    labels = new RandomRooms(cells, chance).dominoes();
    Rooms.cells(labels).forEach(domino -> grey.set(chance.pick(domino)));
    int most = 2 * (int) chance.between(7, 3);
    for (int round = 0; round < 6 * cells.points(); round++) {
      int[] block = blockAt(chance.below(labels.length));
      for (int more = chance.below(4); more >= 0; more--) {
        block =
            IntStream.concat(
                    IntStream.of(block),
                    IntStream.of(blockAt(chance.pick(cells.neighbours(chance.pick(block))))))
                .distinct()
                .toArray();
      }
      if (block.length <= most) {
        halve(block);
      }
    }
  }

  private int[] blockAt(int cell) {
    return IntStream.range(0, labels.length)
        .filter(other -> labels[other] == labels[cell])
        .toArray();
  }

  private void halve(int[] block) {
    List<Integer> rest = new ArrayList<>(IntStream.of(chance.shuffled(block)).boxed().toList());
    List<Integer> half = new ArrayList<>(List.of(rest.remove(0)));
    while (half.size() < rest.size()) {
      Integer next =
          rest.stream()
              .filter(cell -> IntStream.of(cells.neighbours(cell)).anyMatch(half::contains))
              .findFirst()
              .orElseThrow();
      half.add(next);
      rest.remove(next);
    }
    if (shapeOf(half).isCongruentTo(shapeOf(rest))) {
      for (int cell : block) {
        grey.set(cell, half.contains(cell));
        labels[cell] = labels[block[0]];
      }
    }
  }

  private Shape shapeOf(List<Integer> some) {
    return Shape.of(cells, some.stream().mapToInt(cell -> cell).toArray());
  }

  boolean isGrey(int cell) {
    return grey.get(cell);
  }

  int sizeOfHalf(int cell) {
    return blockAt(cell).length / 2;
  }
}
