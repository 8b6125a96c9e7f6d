package org.puzzlemill.solver.puzzles.lines;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.function.IntFunction;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import org.puzzlemill.solver.engine.lattice.Lattice;
import org.puzzlemill.solver.puzzles.board.Chance;

/**
 * Covers a board with paths that nowhere touch themselves, as a path that does has a short cut.
 * Each cell starts as a path. An end then joins the path beside it, or takes that one's last cell.
 */
final class RandomPaths {
  private final Lattice cells;

  /** By cell. */
  private final List<Deque<Integer>> paths = new ArrayList<>();

  private int count;

  private RandomPaths(Lattice cells) {
    this.cells = cells;
    count = cells.points();
    IntStream.range(0, count).forEach(cell -> paths.add(new ArrayDeque<>(List.of(cell))));
  }

  /** By cell: the label of the path that ends there, or null. */
  static IntFunction<@Nullable String> ends(Lattice cells, Chance chance) {
    RandomPaths all = new RandomPaths(cells);
    double fewest = chance.between(0.04, 0.24) * cells.points();
    for (int round = 0; round < 400 * cells.edges(); round++) {
      int cell = chance.below(cells.points());
      all.reach(cell, chance.pick(cells.neighbours(cell)), fewest);
    }
    IdentityHashMap<Deque<Integer>, String> labels = new IdentityHashMap<>();
    return cell ->
        all.isEnd(cell) && all.paths.get(cell).size() > 1
            ? labels.computeIfAbsent(
                all.paths.get(cell), any -> Integer.toString(labels.size() + 1))
            : null;
  }

  private boolean isEnd(int cell) {
    return paths.get(cell).getFirst() == cell || paths.get(cell).getLast() == cell;
  }

  /** The sides that a cell shares with a path. */
  private int contacts(int cell, Deque<Integer> path) {
    int sides = 0;
    for (int other : cells.neighbours(cell)) {
      sides += path.equals(paths.get(other)) ? 1 : 0;
    }
    return sides;
  }

  private void reach(int end, int next, double fewest) {
    Deque<Integer> own = paths.get(end);
    Deque<Integer> other = paths.get(next);
    if (!isEnd(end) || !isEnd(next) || own.equals(other) || contacts(next, own) > 1) {
      return;
    }
    boolean joins =
        (count > fewest || other.size() < 3)
            && other.stream().mapToInt(cell -> contacts(cell, own)).sum() == 1;
    count -= joins ? 1 : 0;
    boolean fromFirst = other.getFirst() == next;
    boolean toFirst = own.getFirst() == end;
    for (int moved = joins ? other.size() : other.size() == 3 ? 0 : 1; moved > 0; moved--) {
      int cell = fromFirst ? other.removeFirst() : other.removeLast();
      paths.set(cell, own);
      if (toFirst) {
        own.addFirst(cell);
      } else {
        own.addLast(cell);
      }
    }
  }
}
