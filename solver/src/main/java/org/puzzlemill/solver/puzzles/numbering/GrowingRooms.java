package org.puzzlemill.solver.puzzles.numbering;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.stream.IntStream;
import org.puzzlemill.solver.engine.lattice.Lattice;
import org.puzzlemill.solver.puzzles.board.Chance;

/**
 * Random rooms seldom have a solution, so rooms grow with their numbers. A cell starts a room with
 * a 1, or takes the next number of a room beside it. The cell with the fewest choices goes next.
 * Where it has none, a room near it is cleared.
 */
final class GrowingRooms {
  private static final int MOST_CELLS = 7;

  /** How many cells of the front are compared. */
  private static final int CANDIDATES = 12;

  private final RoomNumbering genre;
  private final Lattice cells;
  private final Chance chance;

  /** By cell: its number, or 0; and its room, which is named by its first cell. */
  final int[] numbers;

  final int[] labels;
  private final int[] sizes;

  /** By cell and number, how many cells rule that out. */
  private final int[][] bans;

  private final List<Integer> front = new ArrayList<>();

  GrowingRooms(RoomNumbering genre, Lattice cells, Chance chance) {
    this.genre = genre;
    this.cells = cells;
    this.chance = chance;
    numbers = new int[cells.points()];
    labels = new int[cells.points()];
    sizes = new int[cells.points()];
    bans = new int[cells.points()][MOST_CELLS + 2];
  }

  /**
   * A cell that could start a room does so with some probability. If the rooms get stuck for good,
   * their numbers are no solution.
   */
  void grow(double eagerness) {
    front.add(chance.below(cells.points()));
    for (int round = 0; !front.isEmpty(); round++) {
      int cell =
          front.stream()
              .limit(CANDIDATES)
              .min(Comparator.comparingInt(this::freedom))
              .orElseThrow();
      int[] rooms = chance.shuffled(choices(cell));
      if (rooms.length == 0 && round < 100 * cells.points()) {
        int near = chance.pick(cells.touching(cell));
        clear(numbers[near] > 0 ? labels[near] : Lattice.NONE);
      } else {
        int own = chance.happens(eagerness) ? 0 : MOST_CELLS;
        put(
            cell,
            IntStream.of(rooms)
                .boxed()
                .min(Comparator.comparingInt(room -> room == cell ? own : sizes[room]))
                .orElse(cell));
      }
    }
  }

  /** A cell without a choice can wait while it has an empty neighbour. */
  private int freedom(int cell) {
    int choices = choices(cell).length;
    int empty = 0;
    for (int other : cells.neighbours(cell)) {
      empty += numbers[other] == 0 ? 1 : 0;
    }
    return choices == 0 && empty > 0 ? Integer.MAX_VALUE : choices + empty;
  }

  private int[] choices(int cell) {
    int[] rooms = new int[5];
    int count = 0;
    for (int other : cells.neighbours(cell)) {
      if (numbers[other] > 0
          && sizes[labels[other]] < MOST_CELLS
          && bans[cell][sizes[labels[other]] + 1] == 0) {
        rooms[count++] = labels[other];
      }
    }
    rooms[count] = cell;
    return Arrays.copyOf(rooms, bans[cell][1] == 0 ? count + 1 : count);
  }

  private void put(int cell, int room) {
    labels[cell] = room;
    numbers[cell] = ++sizes[room];
    ban(cell, 1);
    front.remove(Integer.valueOf(cell));
    IntStream.of(chance.shuffled(cells.neighbours(cell)))
        .filter(other -> numbers[other] == 0 && !front.contains(other))
        .forEach(front::add);
  }

  private void clear(int room) {
    for (int cell = 0; cell < labels.length; cell++) {
      if (numbers[cell] > 0 && labels[cell] == room) {
        ban(cell, -1);
        numbers[cell] = 0;
        sizes[room] = 0;
        front.add(0, cell);
      }
    }
  }

  private void ban(int cell, int change) {
    for (int rival : genre.rivals(cells, cell, numbers[cell])) {
      bans[rival][numbers[cell]] += change;
    }
  }
}
