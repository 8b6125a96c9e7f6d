package org.puzzlemill.solver;

import static java.util.stream.Collectors.joining;
import static org.puzzlemill.solver.SmallPuzzles.NONE;
import static org.puzzlemill.solver.SmallPuzzles.rows;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashSet;
import java.util.IntSummaryStatistics;
import java.util.List;
import java.util.Set;
import java.util.SplittableRandom;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.function.ToIntBiFunction;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** The rules of the genres that shade cells, stated afresh for brute force. */
final class SmallShadings {
  static final List<String> KINDS =
      List.of(
          "lits norinori nurimisaki kurodoko tapa cave shimaguni creek nurimaze shakashaka"
              .split(" "));

  private static final List<SmallGrid> ROOMS_OF_LITS =
      SmallDivisions.divisions(4, 3).stream()
          .filter(
              rooms -> rooms.cells().allMatch(cell -> rooms.cellsWith(rooms.at(cell)).count() > 4))
          .toList();

  private SmallShadings() {}

  static SmallPuzzles of(String kind, SplittableRandom random) {
    int width = random.nextInt(3, 5);
    int height = width == 4 ? 3 : random.nextInt(2, 5);
    return switch (kind) {
      case "lits" -> lits(ROOMS_OF_LITS.get(random.nextInt(ROOMS_OF_LITS.size())));
      case "norinori" -> norinori(SmallGrid.rooms(width, height, random.nextInt(3, 9), random));
      case "nurimisaki" -> nurimisaki(width, height, random);
      case "kurodoko" ->
          seen(
              width,
              height,
              grid -> grid.patches(1).stream().allMatch(patch -> patch.cardinality() == 1));
      case "cave" ->
          seen(
              width,
              height,
              grid ->
                  grid.patches(1).stream()
                      .allMatch(
                          patch -> patch.stream().anyMatch(cell -> grid.beside(cell).count() < 4)));
      case "tapa" -> tapa(3, height, random.nextInt(3));
      case "shimaguni" -> shimaguni(SmallGrid.rooms(width, height, 6, random));
      case "creek" -> creek(width, height);
      case "nurimaze" ->
          nurimaze(SmallGrid.rooms(width, height, random.nextInt(1, 3), random), random);
      case "shakashaka" -> shakashaka(random);
      default -> throw new IllegalArgumentException(kind);
    };
  }

  private static boolean hasSquareOf(int value, SmallGrid grid) {
    return grid.cellsWith(value)
        .anyMatch(
            cell ->
                grid.near(cell, 1, 0) == value
                    && grid.near(cell, 0, 1) == value
                    && grid.near(cell, 1, 1) == value);
  }

  /** The shaded cells of each room. */
  private static List<int[]> shadedByRoom(SmallGrid rooms, SmallGrid grid) {
    return rooms
        .cells()
        .map(rooms::at)
        .distinct()
        .mapToObj(label -> rooms.cellsWith(label).filter(cell -> grid.at(cell) == 1).toArray())
        .toList();
  }

  private static SmallPuzzles norinori(SmallGrid rooms) {
    return SmallPuzzles.one(
        SmallGrid.shadings(
            rooms.width(),
            rooms.height(),
            grid ->
                grid.cellsWith(1).allMatch(cell -> grid.count(grid.beside(cell), 1) == 1)
                    && shadedByRoom(rooms, grid).stream().allMatch(cells -> cells.length == 2)),
        rooms.header() + rooms);
  }

  private static SmallPuzzles lits(SmallGrid rooms) {
    return SmallPuzzles.one(
        SmallGrid.shadings(
            rooms.width(),
            rooms.height(),
            grid -> {
              if (IntStream.of(grid.values()).sum() % 4 != 0) {
                return false;
              }
              List<int[]> pieces = shadedByRoom(rooms, grid);
              return pieces.stream()
                      .allMatch(piece -> piece.length == 4 && grid.isInOnePiece(piece))
                  && !hasSquareOf(1, grid)
                  && grid.patches(1).size() == 1
                  && pieces.stream()
                      .noneMatch(
                          one ->
                              pieces.stream()
                                  .anyMatch(
                                      other ->
                                          one[0] < other[0]
                                              && IntStream.of(one)
                                                  .flatMap(grid::beside)
                                                  .anyMatch(
                                                      cell -> Arrays.binarySearch(other, cell) >= 0)
                                              && grid.areCongruent(one, other)));
            }),
        rooms.header() + rooms);
  }

  private static int seenFrom(int cell, SmallGrid grid) {
    return 1
        + Stream.of(SmallGrid.SIDES)
            .mapToInt(
                side ->
                    (int)
                        IntStream.range(1, 9)
                            .takeWhile(
                                steps -> grid.near(cell, steps * side[0], steps * side[1]) == 0)
                            .count())
            .sum();
  }

  private static SmallPuzzles seen(int width, int height, Predicate<SmallGrid> isValid) {
    return new SmallPuzzles(
        SmallGrid.shadings(
            width, height, grid -> grid.patches(0).size() <= 1 && isValid.test(grid)),
        grid -> grid.texts(cell -> grid.at(cell) == 1 ? NONE : seenFrom(cell, grid)),
        clues -> height + " " + width + rows(width, clues));
  }

  private static SmallPuzzles nurimisaki(int width, int height, SplittableRandom random) {
    List<SmallGrid> all =
        SmallGrid.shadings(
            width,
            height,
            grid -> !hasSquareOf(0, grid) && !hasSquareOf(1, grid) && grid.patches(0).size() <= 1);
    Function<SmallGrid, List<Integer>> capes =
        grid ->
            grid.cellsWith(0)
                .filter(cell -> grid.count(grid.beside(cell), 0) == 1)
                .boxed()
                .toList();
    SmallGrid some = all.get(random.nextInt(all.size()));
    List<Integer> circles = capes.apply(some);
    return new SmallPuzzles(
        all.stream().filter(grid -> capes.apply(grid).equals(circles)).toList(),
        grid -> grid.texts(cell -> circles.contains(cell) ? seenFrom(cell, grid) : NONE),
        clues ->
            height
                + " "
                + width
                + rows(
                    width,
                    some.texts(
                        cell ->
                            circles.contains(cell) ? clues.get(cell).replace(NONE, "?") : NONE)));
  }

  /**
   * Two of the three styles do not tell the lengths of single runs; one of those counts none as
   * such a run.
   */
  private static SmallPuzzles tapa(int width, int height, int style) {
    return new SmallPuzzles(
        SmallGrid.shadings(
            width, height, grid -> grid.patches(1).size() <= 1 && !hasSquareOf(1, grid)),
        grid ->
            grid.texts(
                cell -> {
                  SmallGrid ring =
                      new SmallGrid(
                          3,
                          3,
                          IntStream.range(0, 9)
                              .map(at -> grid.near(cell, at % 3 - 1, at / 3 - 1))
                              .toArray());
                  String runs =
                      ring.patches(1).stream()
                          .map(run -> "" + run.cardinality())
                          .sorted()
                          .collect(joining());
                  return grid.at(cell) == 1
                      ? NONE
                      : (runs.isEmpty() ? "0" : runs)
                          .replaceAll(
                              List.of("x", "^[1-8]$", "^[0-8]$").get(style),
                              List.of("", "9", "?").get(style));
                }),
        clues ->
            style == 2
                ? "tapa:%sx%s:runs=%s"
                    .formatted(width, height, String.join("_", clues).replace(NONE, "."))
                : height + " " + width + rows(width, clues));
  }

  private static SmallPuzzles shimaguni(SmallGrid rooms) {
    ToIntBiFunction<SmallGrid, Integer> size =
        (grid, cell) -> grid.count(rooms.cellsWith(rooms.at(cell)), 1);
    return new SmallPuzzles(
        SmallGrid.shadings(
            rooms.width(),
            rooms.height(),
            grid ->
                shadedByRoom(rooms, grid).stream().allMatch(grid::isInOnePiece)
                    && rooms
                        .cells()
                        .allMatch(
                            cell ->
                                rooms
                                    .beside(cell)
                                    .filter(other -> rooms.at(other) != rooms.at(cell))
                                    .allMatch(
                                        other ->
                                            grid.at(cell) + grid.at(other) < 2
                                                && size.applyAsInt(grid, cell)
                                                    != size.applyAsInt(grid, other)))),
        grid -> grid.texts(cell -> rooms.at(cell) == cell ? size.applyAsInt(grid, cell) : NONE),
        clues -> rooms.header() + rows(rooms.width(), clues) + rooms);
  }

  private static SmallPuzzles creek(int width, int height) {
    return new SmallPuzzles(
        SmallGrid.shadings(width, height, grid -> grid.patches(0).size() <= 1),
        grid ->
            IntStream.range(0, (width + 1) * (height + 1))
                .mapToObj(
                    corner ->
                        ""
                            + IntStream.range(0, 4)
                                .filter(
                                    at ->
                                        grid.at(
                                                corner % (width + 1) - at % 2,
                                                corner / (width + 1) - at / 2)
                                            == 1)
                                .count())
                .toList(),
        clues -> height + " " + width + rows(width + 1, clues));
  }

  private static SmallPuzzles nurimaze(SmallGrid rooms, SplittableRandom random) {
    int[] ends = random.ints(0, rooms.values().length).distinct().limit(2).toArray();
    return new SmallPuzzles(
        SmallGrid.shadings(
            rooms.width(),
            rooms.height(),
            grid ->
                rooms.cells().allMatch(cell -> grid.at(cell) == grid.at(rooms.at(cell)))
                    && grid.at(ends[0]) + grid.at(ends[1]) == 0
                    && !hasSquareOf(0, grid)
                    && !hasSquareOf(1, grid)
                    && grid.patches(0).size() == 1
                    && grid.count(grid.cellsWith(0).flatMap(grid::beside), 0)
                        == 2 * (grid.cellsWith(0).count() - 1)),
        grid ->
            grid.texts(
                cell -> {
                  SmallGrid blocked =
                      new SmallGrid(
                          grid.width(),
                          grid.height(),
                          grid.cells().map(other -> other == cell ? 1 : grid.at(other)).toArray());
                  return grid.at(cell) == 1 || cell == ends[0] || cell == ends[1]
                      ? NONE
                      : blocked.patch(ends[0]).get(ends[1]) ? "t" : "o";
                }),
        clues ->
            rooms.header()
                + rows(
                    rooms.width(),
                    rooms.texts(
                        cell -> cell == ends[0] ? "s" : cell == ends[1] ? "g" : clues.get(cell)))
                + rooms);
  }

  private static SmallPuzzles shakashaka(SplittableRandom random) {
    SmallGrid walls = new SmallGrid(3, 3, random.ints(9, 0, 4).map(draw -> draw / 3).toArray());
    walls.values()[random.nextInt(9)] = 1;
    walls.values()[random.nextInt(4) * 2 / 3 * 2] = 1;
    return new SmallPuzzles(
        SmallGrid.all(
            3,
            3,
            5,
            (grid, cell) ->
                (walls.at(cell) == 0 || grid.at(cell) == 0)
                    && !facesBlack(grid, walls, cell)
                    && (cell < 8 || leavesRectangles(grid, walls))),
        grid ->
            grid.texts(
                cell ->
                    walls.at(cell) == 0
                        ? NONE
                        : grid.beside(cell).filter(other -> grid.at(other) > 0).count()),
        clues ->
            "3 3"
                + rows(
                    3,
                    walls.texts(
                        cell -> walls.at(cell) == 0 ? NONE : clues.get(cell).replace(NONE, "x"))));
  }

  /** A triangle's white sides would make too sharp an angle with a wall or the rim. */
  private static boolean facesBlack(SmallGrid grid, SmallGrid walls, int cell) {
    int corner = grid.at(cell) - 1;
    return corner >= 0
        && (walls.near(cell, 1 - 2 * (corner % 2), 0) != 0
            || walls.near(cell, 0, 1 - 2 * (corner / 2)) != 0);
  }

  /**
   * Each cell has four quarters, with one side of the cell each. A white area must fill the upright
   * or the tilted rectangle around it.
   */
  private static boolean leavesRectangles(SmallGrid grid, SmallGrid walls) {
    Set<List<Integer>> white = new HashSet<>();
    for (int cell : walls.cellsWith(0).toArray()) {
      for (int[] side : SmallGrid.SIDES) {
        int corner = grid.at(cell) - 1;
        if (corner < 0 || side[0] * (2 * (corner % 2) - 1) + side[1] * (2 * (corner / 2) - 1) < 0) {
          white.add(List.of(2 * (cell % 3), 2 * (cell / 3), side[0], side[1]));
        }
      }
    }
    while (!white.isEmpty()) {
      List<List<Integer>> area = new ArrayList<>(List.of(white.iterator().next()));
      white.remove(area.get(0));
      List<int[]> points = new ArrayList<>();
      for (int at = 0; at < area.size(); at++) {
        int x = area.get(at).get(0);
        int y = area.get(at).get(1);
        int dx = area.get(at).get(2);
        int dy = area.get(at).get(3);
        points.addAll(
            List.of(
                new int[] {x, y},
                new int[] {x + dx + dy, y + dy + dx},
                new int[] {x + dx - dy, y + dy - dx}));
        Stream.of(
                List.of(x, y, dy, dx),
                List.of(x, y, -dy, -dx),
                List.of(x + 2 * dx, y + 2 * dy, -dx, -dy))
            .filter(white::remove)
            .forEach(area::add);
      }
      if (span(points, 1, 0) * span(points, 0, 1) != area.size()
          && span(points, 1, 1) * span(points, 1, -1) != 2 * area.size()) {
        return false;
      }
    }
    return true;
  }

  private static int span(List<int[]> points, int across, int down) {
    IntSummaryStatistics reach =
        points.stream().mapToInt(point -> across * point[0] + down * point[1]).summaryStatistics();
    return reach.getMax() - reach.getMin();
  }
}
