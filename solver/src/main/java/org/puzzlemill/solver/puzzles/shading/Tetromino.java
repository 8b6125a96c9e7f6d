package org.puzzlemill.solver.puzzles.shading;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.function.IntPredicate;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.puzzlemill.solver.engine.lattice.Lattice;
import org.puzzlemill.solver.engine.lattice.Shape;
import org.puzzlemill.solver.puzzles.board.Chance;
import org.puzzlemill.solver.puzzles.views.MarkedCells;

/** The shapes of four cells that are no square. */
enum Tetromino {
  L("#..", "###"),
  I("####"),
  T(".#.", "###"),
  S(".##", "##.");

  @SuppressWarnings("ImmutableEnumChecker") // The list cannot change.
  final List<Shape> turns;

  Tetromino(String... rows) {
    turns = Shape.drawn(rows).turns();
  }

  static Optional<Tetromino> of(Lattice lattice, int[] cells) {
    Shape shape = Shape.of(lattice, cells);
    return Stream.of(values()).filter(each -> each.turns.contains(shape)).findFirst();
  }

  /** Each way to lay it within some cells. */
  List<int[]> within(int[] room, IntPredicate isInRoom, Lattice lattice) {
    List<int[]> ways = new ArrayList<>();
    for (Shape shape : turns) {
      for (int first : room) {
        int[] cells = shape.laid(0, first, lattice);
        boolean fits = true;
        for (int cell : cells) {
          fits = fits && cell != Lattice.NONE && isInRoom.test(cell);
        }
        if (fits) {
          ways.add(cells);
        }
      }
    }
    return ways;
  }

  /** As many as find room, each beside an earlier one, under the rules of LITS. */
  static List<int[]> scattered(Lattice lattice, Chance chance) {
    Map<Integer, Tetromino> laid = new HashMap<>();
    List<int[]> all = new ArrayList<>();
    for (int round = 0; round < 200 * lattice.points(); round++) {
      Tetromino next = chance.pick(List.of(values()));
      int[] cells = chance.pick(next.turns).laid(0, chance.below(lattice.points()), lattice);
      if (IntStream.of(cells).noneMatch(cell -> cell == Lattice.NONE || laid.containsKey(cell))) {
        List<Tetromino> beside =
            IntStream.of(cells)
                .flatMap(cell -> IntStream.of(lattice.neighbours(cell)))
                .mapToObj(laid::get)
                .filter(Objects::nonNull)
                .toList();
        MarkedCells shaded =
            new MarkedCells(
                lattice, cell -> laid.containsKey(cell) || Arrays.binarySearch(cells, cell) >= 0);
        if (beside.isEmpty() == all.isEmpty()
            && !beside.contains(next)
            && lattice.windows(2, 2).stream().allMatch(shaded::leavesSome)) {
          IntStream.of(cells).forEach(cell -> laid.put(cell, next));
          all.add(cells);
        }
      }
    }
    return all;
  }
}
