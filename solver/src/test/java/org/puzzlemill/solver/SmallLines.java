package org.puzzlemill.solver;

import static org.puzzlemill.solver.SmallPuzzles.NONE;
import static org.puzzlemill.solver.SmallPuzzles.rows;

import java.util.ArrayList;
import java.util.List;
import java.util.SplittableRandom;
import java.util.function.IntPredicate;
import java.util.function.ToIntBiFunction;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * The rules of Country Road, Castle Wall and Firefly, stated afresh for brute force. An answer has
 * a bit in each cell for each side by which a line leaves it.
 */
final class SmallLines {
  static final List<String> KINDS = List.of("country", "castlewall", "firefly");

  private SmallLines() {}

  static SmallPuzzles of(String kind, SplittableRandom random) {
    int width = random.nextInt(3, 5);
    return switch (kind) {
      case "country" ->
          country(SmallGrid.rooms(width, random.nextInt(3, 5), random.nextInt(2, 7), random));
      case "castlewall" -> castleWall(width + 1, 4, random);
      case "firefly" -> firefly(width, 3, random);
      default -> throw new IllegalArgumentException(kind);
    };
  }

  private static boolean leaves(SmallGrid lines, int cell, int side) {
    return ((lines.at(cell) >> side) & 1) == 1;
  }

  private static int next(SmallGrid lines, int cell, int side) {
    return cell + SmallGrid.SIDES[side][0] + lines.width() * SmallGrid.SIDES[side][1];
  }

  /** The lines hang together, and pass straight or turn wherever they may not end. */
  private static List<SmallGrid> drawings(int width, int height, IntPredicate isEnd) {
    return SmallGrid.all(
            width,
            height,
            16,
            (grid, cell) ->
                (isEnd.test(cell) || (Integer.bitCount(grid.at(cell)) & ~2) == 0)
                    && leaves(grid, cell, 0) == (cell >= width && leaves(grid, cell - width, 1))
                    && leaves(grid, cell, 2) == (cell % width > 0 && leaves(grid, cell - 1, 3))
                    && !(leaves(grid, cell, 1) && cell / width == height - 1)
                    && !(leaves(grid, cell, 3) && cell % width == width - 1))
        .stream()
        .filter(
            grid -> {
              List<Integer> used = grid.cells().filter(cell -> grid.at(cell) > 0).boxed().toList();
              List<Integer> reached = new ArrayList<>(used.stream().limit(1).toList());
              for (int at = 0; at < reached.size(); at++) {
                int cell = reached.get(at);
                IntStream.range(0, 4)
                    .filter(side -> leaves(grid, cell, side))
                    .mapToObj(side -> next(grid, cell, side))
                    .filter(other -> !reached.contains(other))
                    .forEach(reached::add);
              }
              return !used.isEmpty() && reached.size() == used.size();
            })
        .toList();
  }

  private static SmallPuzzles country(SmallGrid rooms) {
    ToIntBiFunction<SmallGrid, Integer> passed =
        (loop, label) -> (int) rooms.cellsWith(label).filter(cell -> loop.at(cell) > 0).count();
    return new SmallPuzzles(
        drawings(rooms.width(), rooms.height(), cell -> false).stream()
            .filter(
                loop ->
                    rooms
                        .cells()
                        .allMatch(
                            cell ->
                                passed.applyAsInt(loop, rooms.at(cell)) > 0
                                    && rooms
                                            .cellsWith(rooms.at(cell))
                                            .flatMap(
                                                own ->
                                                    IntStream.range(0, 4)
                                                        .filter(
                                                            side ->
                                                                leaves(loop, own, side)
                                                                    && rooms.at(
                                                                            next(loop, own, side))
                                                                        != rooms.at(own)))
                                            .count()
                                        <= 2
                                    && rooms
                                        .beside(cell)
                                        .allMatch(
                                            other ->
                                                rooms.at(other) == rooms.at(cell)
                                                    || loop.at(cell) + loop.at(other) > 0)))
            .toList(),
        loop -> loop.texts(cell -> rooms.at(cell) == cell ? passed.applyAsInt(loop, cell) : NONE),
        clues -> rooms.header() + rows(rooms.width(), clues) + rooms);
  }

  /** Each cell has two clues: its number, and its colour. */
  private static SmallPuzzles castleWall(int width, int height, SplittableRandom random) {
    SmallGrid ways = new SmallGrid(width, height, random.ints(width * height, -11, 4).toArray());
    return new SmallPuzzles(
        drawings(width, height, cell -> false).stream()
            .filter(loop -> ways.cells().allMatch(cell -> ways.at(cell) < 0 || loop.at(cell) == 0))
            .toList(),
        loop ->
            Stream.concat(
                    loop
                        .texts(
                            cell ->
                                ways.at(cell) < 0
                                    ? NONE
                                    : countAhead(loop, cell, ways.at(cell), ways.at(cell))
                                        + "nswe".substring(ways.at(cell), ways.at(cell) + 1))
                        .stream(),
                    loop
                        .texts(
                            cell ->
                                ways.at(cell) < 0
                                    ? NONE
                                    : countAhead(loop, cell, 0, 3) % 2 == 1 ? "o" : "x")
                        .stream())
                .toList(),
        clues ->
            ways.header()
                + rows(
                    width,
                    ways.texts(
                        cell ->
                            ways.at(cell) < 0
                                ? NONE
                                : (clues.get(cell) + clues.get(width * height + cell))
                                    .replace("--", "@")
                                    .replace(NONE, ""))));
  }

  /** How many of the cells in one direction a line leaves by a side. */
  private static long countAhead(SmallGrid lines, int cell, int way, int side) {
    return IntStream.range(1, 9)
        .map(
            steps ->
                lines.near(cell, steps * SmallGrid.SIDES[way][0], steps * SmallGrid.SIDES[way][1]))
        .filter(sides -> sides > 0 && ((sides >> side) & 1) == 1)
        .count();
  }

  private static SmallPuzzles firefly(int width, int height, SplittableRandom random) {
    SmallGrid dots = new SmallGrid(width, height, random.ints(width * height, -20, 4).toArray());
    dots.values()[random.nextInt(width * height)] = random.nextInt(4);
    return new SmallPuzzles(
        drawings(width, height, cell -> dots.at(cell) >= 0).stream()
            .filter(
                lines ->
                    dots.cells()
                        .filter(cell -> dots.at(cell) >= 0)
                        .allMatch(
                            cell ->
                                leaves(lines, cell, dots.at(cell))
                                    && IntStream.range(0, 4)
                                        .filter(side -> leaves(lines, cell, side))
                                        .allMatch(
                                            side ->
                                                follow(lines, dots, cell, side).endsAtDot()
                                                    != (side == dots.at(cell)))))
            .toList(),
        lines ->
            lines.texts(
                cell ->
                    dots.at(cell) < 0 ? NONE : follow(lines, dots, cell, dots.at(cell)).turns()),
        clues ->
            dots.header()
                + rows(
                    width,
                    dots.texts(
                        cell ->
                            dots.at(cell) < 0
                                ? NONE
                                : clues.get(cell).replace(NONE, "")
                                    + "nswe".charAt(dots.at(cell)))));
  }

  private record Trip(int turns, boolean endsAtDot) {}

  private static Trip follow(SmallGrid lines, SmallGrid dots, int cell, int side) {
    int next = next(lines, cell, side);
    if (dots.at(next) >= 0) {
      return new Trip(0, dots.at(next) == (side ^ 1));
    }
    int onward = Integer.numberOfTrailingZeros(lines.at(next) ^ (1 << (side ^ 1)));
    Trip rest = follow(lines, dots, next, onward);
    return new Trip(rest.turns + (onward == side ? 0 : 1), rest.endsAtDot);
  }
}
