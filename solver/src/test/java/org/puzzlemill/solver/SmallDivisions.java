package org.puzzlemill.solver;

import static java.util.stream.Collectors.joining;
import static org.puzzlemill.solver.SmallPuzzles.NONE;
import static org.puzzlemill.solver.SmallPuzzles.rows;

import java.util.Arrays;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.SplittableRandom;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.BiFunction;
import java.util.function.BiPredicate;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/**
 * The rules of the genres that cut a board into regions, stated afresh for brute force. An answer
 * has its region's first cell in each cell.
 */
final class SmallDivisions {
  static final List<String> KINDS = List.of("fillomino", "galaxies", "sashigane", "dbchoco");

  private static final Map<List<Integer>, List<SmallGrid>> DIVISIONS = new ConcurrentHashMap<>();

  /** By their dots, the divisions of 4×3 cells into symmetric regions. */
  private static final Map<Set<Integer>, List<SmallGrid>> GALAXIES =
      where(4, 3, (grid, cells) -> dot(grid, cells) >= 0).stream()
          .collect(
              Collectors.groupingBy(
                  grid ->
                      grid.cells()
                          .mapToObj(cell -> dot(grid, region(grid, cell)))
                          .collect(Collectors.toSet()),
                  LinkedHashMap::new,
                  Collectors.toList()));

  private SmallDivisions() {}

  static SmallPuzzles of(String kind, SplittableRandom random) {
    int width = random.nextInt(3, 6);
    int height = width == 3 && !kind.equals("dbchoco") ? 3 : 2;
    return switch (kind) {
      case "fillomino" -> fillomino(width, height);
      case "galaxies" -> galaxies(4, 3, random);
      case "sashigane" -> random.nextBoolean() ? sashigane(4, 3) : sashigane(width, height);
      case "dbchoco" ->
          random.nextInt(4) == 0 ? doubleChoco(4, 3, random) : doubleChoco(width, height, random);
      default -> throw new IllegalArgumentException(kind);
    };
  }

  /**
   * Each set of joins that leaves no border within a region. A cell's low bit joins it to the left,
   * and its high one up.
   */
  static List<SmallGrid> divisions(int width, int height) {
    return DIVISIONS.computeIfAbsent(
        List.of(width, height),
        any ->
            SmallGrid.all(
                    width,
                    height,
                    4,
                    (grid, cell) ->
                        (cell % width > 0 || grid.at(cell) % 2 == 0)
                            && (cell >= width || grid.at(cell) < 2))
                .stream()
                .map(
                    joins -> {
                      int[] labels = joins.cells().toArray();
                      for (int at = 0; at < 2 * labels.length; at++) {
                        int one = labels[at / 2];
                        int other =
                            ((joins.at(at / 2) >> (at % 2)) & 1) == 0
                                ? one
                                : labels[at / 2 - (at % 2 == 0 ? 1 : width)];
                        Arrays.setAll(
                            labels,
                            cell ->
                                labels[cell] == Math.max(one, other)
                                    ? Math.min(one, other)
                                    : labels[cell]);
                      }
                      return IntStream.of(labels).boxed().toList();
                    })
                .distinct()
                .map(
                    labels ->
                        new SmallGrid(
                            width, height, labels.stream().mapToInt(label -> label).toArray()))
                .toList());
  }

  private static int[] region(SmallGrid grid, int cell) {
    return grid.cellsWith(grid.at(cell)).toArray();
  }

  private static List<SmallGrid> where(
      int width, int height, BiPredicate<SmallGrid, int[]> isRegion) {
    return divisions(width, height).stream()
        .filter(
            grid ->
                grid.cells()
                    .allMatch(
                        cell -> grid.at(cell) != cell || isRegion.test(grid, region(grid, cell))))
        .toList();
  }

  private static SmallPuzzles fillomino(int width, int height) {
    return new SmallPuzzles(
        where(
            width,
            height,
            (grid, cells) ->
                IntStream.of(cells)
                    .flatMap(grid::beside)
                    .allMatch(
                        other ->
                            grid.at(other) == cells[0]
                                || region(grid, other).length != cells.length)),
        grid -> grid.texts(cell -> region(grid, cell).length),
        clues -> height + " " + width + rows(width, clues));
  }

  /** The dots are those of one division into symmetric regions, and one may be moved. */
  private static SmallPuzzles galaxies(int width, int height, SplittableRandom random) {
    List<Set<Integer>> choices =
        GALAXIES.keySet().stream()
            .filter(dots -> GALAXIES.get(dots).size() > 1 || random.nextInt(50) == 0)
            .toList();
    Set<Integer> dots = new HashSet<>(choices.get(random.nextInt(choices.size())));
    int places = (2 * width - 1) * (2 * height - 1);
    if (random.nextBoolean()) {
      dots.remove(random.nextInt(places));
      dots.add(random.nextInt(places));
    }
    return SmallPuzzles.one(
        GALAXIES.getOrDefault(dots, List.of()),
        "galaxies:%sx%s:dots=%s"
            .formatted(
                width,
                height,
                IntStream.range(0, places)
                    .mapToObj(place -> dots.contains(place) ? "o" : ".")
                    .collect(joining())));
  }

  /**
   * The place of a region's middle, in half cells; negative if it is not symmetric about one that
   * lies within it.
   */
  private static int dot(SmallGrid grid, int[] cells) {
    int width = grid.width();
    int x = 2 * IntStream.of(cells).map(cell -> cell % width).sum() / cells.length;
    int y = 2 * IntStream.of(cells).map(cell -> cell / width).sum() / cells.length;
    return IntStream.of(cells)
                .allMatch(cell -> grid.at(x - cell % width, y - cell / width) == cells[0])
            && grid.at(x / 2, y / 2) == cells[0]
            && grid.at(x / 2, (y + 1) / 2) == cells[0]
        ? y * (2 * width - 1) + x
        : -1;
  }

  private static SmallPuzzles sashigane(int width, int height) {
    BiFunction<SmallGrid, Integer, String> ways =
        (grid, cell) ->
            IntStream.range(0, 4)
                .filter(
                    at ->
                        grid.near(cell, SmallGrid.SIDES[at][0], SmallGrid.SIDES[at][1])
                            == grid.at(cell))
                .mapToObj(at -> "nswe".substring(at, at + 1))
                .collect(joining());
    return new SmallPuzzles(
        where(
            width,
            height,
            (grid, cells) ->
                IntStream.of(cells).allMatch(cell -> ways.apply(grid, cell).length() < 3)
                    && IntStream.of(cells)
                            .filter(cell -> ways.apply(grid, cell).matches("[ns][we]"))
                            .count()
                        == 1),
        grid ->
            grid.texts(
                cell ->
                    ways.apply(grid, cell)
                        .replaceAll("ns|we", NONE)
                        .replaceAll("..", cell % 3 == 0 ? "o" : "" + region(grid, cell).length)),
        clues -> height + " " + width + rows(width, clues));
  }

  private static SmallPuzzles doubleChoco(int width, int height, SplittableRandom random) {
    SmallGrid colours = new SmallGrid(width, height, new int[width * height]);
    random
        .ints(0, width * height)
        .distinct()
        .limit(width * height / 2)
        .forEach(cell -> colours.values()[cell] = 1);
    return new SmallPuzzles(
        where(
            width,
            height,
            (grid, cells) -> {
              int[] white = IntStream.of(cells).filter(cell -> colours.at(cell) == 0).toArray();
              int[] grey = IntStream.of(cells).filter(cell -> colours.at(cell) == 1).toArray();
              return white.length == grey.length
                  && grid.isInOnePiece(white)
                  && grid.areCongruent(white, grey);
            }),
        grid -> grid.texts(cell -> region(grid, cell).length / 2),
        clues ->
            colours.header()
                + rows(
                    width,
                    colours.texts(
                        cell ->
                            colours.at(cell) == 0
                                ? clues.get(cell)
                                : "g" + clues.get(cell).replace(NONE, ""))));
  }
}
