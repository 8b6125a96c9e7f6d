package org.puzzlemill.solver.puzzles.layers;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import java.util.function.IntUnaryOperator;
import java.util.function.Predicate;
import java.util.stream.IntStream;
import org.puzzlemill.solver.engine.lattice.Direction;
import org.puzzlemill.solver.engine.lattice.Lattice;
import org.puzzlemill.solver.puzzles.board.Chance;
import org.puzzlemill.solver.puzzles.notation.Clues;
import org.puzzlemill.solver.puzzles.views.MarkedCells;
import org.puzzlemill.solver.puzzles.views.Patches;

/** Cuts a board into random rooms, each in one piece. They are given as a label for each cell. */
public record RandomRooms(Lattice cells, Chance chance) {
  private static final int FREE = Clues.BLANK;

  private int[] allFree() {
    int[] labels = new int[cells.points()];
    Arrays.fill(labels, FREE);
    return labels;
  }

  private static int[] roomOf(int[] labels, int label) {
    return IntStream.range(0, labels.length).filter(cell -> labels[cell] == label).toArray();
  }

  private static int[] plus(int[] room, int cell) {
    return IntStream.concat(IntStream.of(room), IntStream.of(cell)).toArray();
  }

  /** Whether a cell's room keeps other cells without it, and those still hang together. */
  static boolean canLose(Lattice cells, int[] labels, int cell) {
    int[] own =
        IntStream.of(cells.neighbours(cell))
            .filter(other -> labels[other] == labels[cell])
            .toArray();
    if (own.length < 2) {
      return own.length == 1;
    }
    Patches rest =
        new MarkedCells(cells, other -> other != cell && labels[other] == labels[cell]).patches();
    return IntStream.of(own).allMatch(other -> rest.first(other) == rest.first(own[0]));
  }

  /** Rooms of about a mean size, which all pass a test. Few have a single cell. */
  public int[] grown(double meanSize, Predicate<int[]> isAllowed) {
    int[] labels = allFree();
    for (int first : chance.shuffled(labels.length)) {
      if (labels[first] != FREE) {
        continue;
      }
      int[] room = {first};
      labels[first] = first;
      long size = Math.max(2, Math.round(meanSize * chance.random().nextDouble(0.6, 1.5)));
      for (int[] next = additions(room, labels, isAllowed);
          room.length < size && next.length > 0;
          next = additions(room, labels, isAllowed)) {
        room = plus(room, chance.pick(next));
        labels[room[room.length - 1]] = first;
      }
      if (room.length == 1) {
        IntStream.of(chance.shuffled(cells.neighbours(first)))
            .map(other -> labels[other])
            .filter(
                label ->
                    label != FREE
                        && roomOf(labels, label).length < 1.5 * meanSize
                        && isAllowed.test(plus(roomOf(labels, label), first)))
            .findFirst()
            .ifPresent(label -> labels[first] = label);
      }
    }
    return inOrder(labels);
  }

  private int[] additions(int[] room, int[] labels, Predicate<int[]> isAllowed) {
    return IntStream.of(room)
        .flatMap(cell -> IntStream.of(cells.neighbours(cell)))
        .filter(cell -> labels[cell] == FREE && isAllowed.test(plus(room, cell)))
        .toArray();
  }

  private int[] inOrder(int[] labels) {
    return Rooms.labels(cells, Rooms.borders(cells, labels));
  }

  /** Rectangles of up to an area. One has a single cell only where there is no room for more. */
  public int[] rectangles(double mostArea) {
    int[] labels = allFree();
    for (int corner = 0; corner < labels.length; corner++) {
      if (labels[corner] != FREE) {
        continue;
      }
      int across = 1 + cells.ray(corner, Direction.RIGHT, cell -> labels[cell] != FREE).length;
      int down = cells.height() - corner / cells.width();
      List<int[]> choices = new ArrayList<>();
      for (int width = 1; width <= across; width++) {
        for (int height = 1; height <= down && width * height <= mostArea; height++) {
          if (width * height > 1 && (height != down - 1 || width > 1)) {
            choices.addAll(
                Collections.nCopies(Math.min(width, height), cells.window(corner, width, height)));
          }
        }
      }
      for (int cell : choices.isEmpty() ? new int[] {corner} : chance.pick(choices)) {
        labels[cell] = corner;
      }
    }
    return inOrder(labels);
  }

  /**
   * Dominoes, and one single cell if the board has an odd number. They start along a winding line,
   * and pairs of them then turn.
   */
  public int[] dominoes() {
    int width = cells.width();
    int[] labels = new int[cells.points()];
    Arrays.setAll(
        labels,
        cell ->
            (cell / width % 2 == 0 ? cell : cell / width * width + width - 1 - cell % width) / 2);
    List<int[]> squares = cells.windows(2, 2);
    for (int round = 0; round < 40 * squares.size(); round++) {
      int[] square = chance.pick(squares);
      if (IntStream.of(square).map(cell -> labels[cell]).distinct().count() == 2) {
        int label = labels[square[1]];
        labels[square[1]] = labels[square[2]];
        labels[square[2]] = label;
      }
    }
    return inOrder(labels);
  }

  /**
   * A room around each of some cells, with the label of its place among them. Their sizes vary
   * widely.
   */
  public int[] around(int[] seeds) {
    return around(IntStream.of(seeds).mapToObj(seed -> new int[] {seed}).toList());
  }

  /** The same around each of some groups of cells. */
  public int[] around(List<int[]> seeds) {
    int[] labels = allFree();
    double[] speeds =
        chance.random().doubles(seeds.size(), 0.2, 1).map(speed -> speed * speed * speed).toArray();
    IntStream.range(0, seeds.size())
        .forEach(room -> IntStream.of(seeds.get(room)).forEach(cell -> labels[cell] = room));
    for (int left = seeds.isEmpty() ? 0 : roomOf(labels, FREE).length; left > 0; ) {
      int edge = chance.below(cells.edges());
      int one = labels[cells.start(edge)];
      int other = labels[cells.end(edge)];
      int room = Math.max(one, other);
      if ((one == FREE) != (other == FREE) && chance.happens(speeds[room])) {
        labels[cells.start(edge)] = room;
        labels[cells.end(edge)] = room;
        left--;
      }
    }
    return labels;
  }

  /** Joins rooms that touch, so many into one, as far as that is found to be possible. */
  public int[] joined(int[] labels, int many) {
    List<int[]> rooms = Rooms.cells(labels);
    int[] groups = allFree();
    for (int round = 0, count = 0; round < 100 && count * many != rooms.size(); round++) {
      Arrays.fill(groups, FREE);
      count = 0;
      for (int[] first : rooms) {
        int[] group = groups[first[0]] == FREE ? first : new int[0];
        for (int parts = 1; group.length > 0; parts++) {
          IntStream.of(group).forEach(cell -> groups[cell] = first[0]);
          int[] next = additions(group, groups, any -> true);
          count += parts == many ? 1 : 0;
          group =
              parts == many || next.length == 0
                  ? new int[0]
                  : IntStream.concat(
                          IntStream.of(group), IntStream.of(rooms.get(labels[chance.pick(next)])))
                      .toArray();
        }
      }
    }
    return inOrder(groups);
  }

  /**
   * The rooms after many exchanges of two cells, which keep their sizes. Only cells with equal keys
   * trade rooms.
   */
  public int[] stirred(int[] start, IntUnaryOperator key) {
    int[] labels = start.clone();
    for (int round = 0; round < 12 * labels.length; round++) {
      int one = chance.below(labels.length);
      int home = labels[one];
      int away = labels[chance.pick(cells.neighbours(one))];
      if (home != away && canLose(cells, labels, one)) {
        labels[one] = away;
        int other =
            IntStream.of(chance.shuffled(roomOf(labels, away)))
                .filter(cell -> key.applyAsInt(cell) == key.applyAsInt(one) && cell != one)
                .filter(
                    cell ->
                        IntStream.of(cells.neighbours(cell)).anyMatch(next -> labels[next] == home))
                .filter(cell -> canLose(cells, labels, cell))
                .findFirst()
                .orElse(one);
        labels[other] = home;
      }
    }
    return inOrder(labels);
  }

  /**
   * The cages after a cell has joined the one beside it, or has left its own with a neighbour. A
   * cage of one cell is seldom left.
   */
  Optional<int[]> recut(int[] old, int cell, int mostCells) {
    int[] labels = old.clone();
    int neighbour = chance.pick(cells.neighbours(cell));
    int rest = roomOf(labels, old[cell]).length - 1;
    if (rest > 0 && !canLose(cells, labels, cell)) {
      return Optional.empty();
    }
    if (old[neighbour] != old[cell]) {
      labels[cell] = old[neighbour];
    } else {
      labels[cell] = labels.length;
      if (canLose(cells, labels, neighbour)) {
        labels[neighbour] = labels.length;
        rest--;
      }
    }
    return roomOf(labels, labels[cell]).length <= mostCells && (rest != 1 || chance.happens(0.03))
        ? Optional.of(labels)
        : Optional.empty();
  }
}
