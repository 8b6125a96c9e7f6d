package org.puzzlemill.solver;

import static java.util.stream.Collectors.joining;
import static org.puzzlemill.solver.SmallGrid.SIDES;
import static org.puzzlemill.solver.SmallPuzzles.NONE;
import static org.puzzlemill.solver.SmallPuzzles.rows;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.Collections;
import java.util.List;
import java.util.Random;
import java.util.Set;
import java.util.SplittableRandom;
import java.util.function.BiFunction;
import java.util.function.Function;
import java.util.function.IntFunction;
import java.util.function.IntPredicate;
import java.util.function.IntUnaryOperator;
import java.util.function.Predicate;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** The rules of the genres of numbers and placements, stated afresh for brute force. */
final class NumberBoards {
  static final List<String> KINDS =
      List.of(
          "skyscrapers futoshiki easyasabc str8ts ripple suguru hidato binairo kakurasu dominosa tents battleships minesweeper magnets slant"
              .split(" "));

  private NumberBoards() {}

  static SmallPuzzles of(String kind, SplittableRandom random) {
    int width = random.nextInt(2, 5);
    int height = width == 4 ? 3 : random.nextInt(3, 5);
    return switch (kind) {
      case "skyscrapers", "easyasabc" ->
          views(kind.equals("easyasabc"), random.nextInt(2, 5), random.nextInt(5) == 0);
      case "futoshiki" -> futoshiki(random.nextInt(3, 5));
      case "str8ts" -> str8ts(random);
      case "ripple", "suguru" ->
          numberedRooms(kind.equals("ripple"), SmallGrid.rooms(width, height, 5, random));
      case "hidato" -> hidato(random.nextBoolean(), random.nextInt(18));
      case "binairo" -> binairo(random.nextInt(3, 5), random.nextInt(4, 6), random.nextBoolean());
      case "kakurasu" -> kakurasu(width, height);
      case "dominosa" -> dominosa(random);
      case "tents" -> tents(width, height, random);
      case "battleships" ->
          battleships(
              width + 1,
              3,
              List.of(List.of(1, 1, 2), List.of(2, 3), List.of(1, 2, 2)).get(random.nextInt(3)));
      case "minesweeper" -> minesweeper(width, height, random.nextInt(-5, 6));
      case "magnets" -> magnets(SmallGrid.rooms(width, height, 2, random));
      case "slant" -> slant(width, height);
      default -> throw new IllegalArgumentException(kind);
    };
  }

  private static <T> List<String> joined(Stream<T> one, List<String> other) {
    return Stream.concat(one.map(Object::toString), other.stream()).toList();
  }

  /** A line for the columns' clues, one for the rows', and then the rest as rows. */
  private static String withMargins(int width, int height, String settings, List<String> clues) {
    return height
        + " "
        + width
        + settings
        + rows(width, clues.subList(0, width))
        + rows(height, clues.subList(width, width + height))
        + rows(width, clues.subList(width + height, clues.size()));
  }

  /** 0 is an empty cell. */
  private static List<SmallGrid> latinSquares(int side, int digits, boolean hasDiagonals) {
    return SmallGrid.all(
        side,
        side,
        digits + 1,
        (grid, cell) -> {
          int room = grid.at(cell) == 0 ? side - digits : 1;
          Stream<IntStream> diagonals =
              Stream.of(
                      IntStream.range(0, side).map(at -> grid.at(at, at)),
                      IntStream.range(0, side).map(at -> grid.at(side - 1 - at, at)))
                  .filter(any -> hasDiagonals);
          return Stream.concat(
                  Stream.of(grid.row(cell / side), grid.column(cell % side)), diagonals)
              .allMatch(line -> line.filter(digit -> digit == grid.at(cell)).count() <= room);
        });
  }

  private static SmallPuzzles views(boolean isOfLetters, int digits, boolean hasDiagonals) {
    IntFunction<String> symbol =
        digit -> digit == 0 ? NONE : isOfLetters ? Character.toString('a' + digit - 1) : "" + digit;
    Function<IntUnaryOperator, String> view =
        line -> {
          int seen = 0;
          for (int at = 0, highest = 0;
              at < 4;
              highest = Math.max(highest, line.applyAsInt(at++))) {
            if (line.applyAsInt(at) > highest && isOfLetters) {
              return symbol.apply(line.applyAsInt(at));
            }
            seen += line.applyAsInt(at) > highest ? 1 : 0;
          }
          return "" + seen;
        };
    return new SmallPuzzles(
        latinSquares(4, digits, hasDiagonals),
        grid ->
            joined(
                IntStream.range(0, 16)
                    .mapToObj(
                        place ->
                            view.apply(
                                at -> {
                                  int depth = place / 4 % 2 == 0 ? at : 3 - at;
                                  return place < 8
                                      ? grid.at(place % 4, depth)
                                      : grid.at(depth, place % 4);
                                })),
                grid.texts(cell -> cell % 5 == 1 ? symbol.apply(grid.at(cell)) : NONE)),
        clues -> "4 4 " + symbol.apply(digits) + (hasDiagonals ? " D" : "") + rows(4, clues));
  }

  private static SmallPuzzles futoshiki(int side) {
    int gaps = 2 * side - 1;
    return new SmallPuzzles(
        latinSquares(side, side, false),
        grid ->
            IntStream.range(0, gaps * gaps)
                .mapToObj(
                    at -> {
                      int x = at % gaps;
                      int y = at / gaps;
                      boolean isLess = grid.at(x / 2, y / 2) < grid.at((x + 1) / 2, (y + 1) / 2);
                      return x % 2 == y % 2
                          ? (at % 6 == 0 && x % 2 == 0 ? "" + grid.at(x / 2, y / 2) : NONE)
                          : x % 2 == 1 ? (isLess ? "<" : ">") : isLess ? "^" : "v";
                    })
                .toList(),
        clues ->
            rows(
                    gaps,
                    IntStream.range(0, clues.size())
                        .mapToObj(
                            at ->
                                at % 2 + at / gaps % 2 == 0 && clues.get(at).equals(NONE)
                                    ? "?"
                                    : clues.get(at))
                        .toList())
                .strip());
  }

  /** A black cell has its digit, or else 0. */
  private static SmallPuzzles str8ts(SplittableRandom random) {
    int[] black =
        random.ints(16, -14, 5).map(digit -> digit < -3 ? -1 : Math.max(0, digit)).toArray();
    List<SmallGrid> answers =
        SmallGrid.all(
            4,
            4,
            5,
            (grid, cell) ->
                (black[cell] < 0 ? grid.at(cell) > 0 : grid.at(cell) == black[cell])
                    && grid.within(cell, 3)
                        .noneMatch(
                            other ->
                                grid.sharesLine(cell, other)
                                    && grid.at(cell) > 0
                                    && grid.at(other) == grid.at(cell)));
    Predicate<SmallGrid> hasStraights =
        grid ->
            new SmallGrid(
                    4, 4, grid.cells().map(cell -> black[cell] < 0 ? grid.at(cell) : 0).toArray())
                .lines()
                .flatMap(
                    line ->
                        Stream.of(
                            IntStream.of(line)
                                .mapToObj(Integer::toString)
                                .collect(joining())
                                .split("0")))
                .allMatch(
                    run ->
                        "1234"
                            .contains(
                                run.chars()
                                    .sorted()
                                    .mapToObj(Character::toString)
                                    .collect(joining())));
    return new SmallPuzzles(
        answers.stream().filter(hasStraights).toList(),
        grid -> grid.texts(cell -> black[cell] < 0 ? grid.at(cell) : NONE),
        clues ->
            "4 4"
                + rows(
                    4,
                    IntStream.range(0, 16)
                        .mapToObj(
                            cell ->
                                black[cell] < 0
                                    ? clues.get(cell)
                                    : (black[cell] + "x").replace("0", ""))
                        .toList()));
  }

  private static SmallPuzzles numberedRooms(boolean isRipple, SmallGrid rooms) {
    return new SmallPuzzles(
        SmallGrid.all(
            rooms.width(),
            rooms.height(),
            6,
            (grid, cell) ->
                grid.at(cell) > 0
                    && grid.at(cell) <= rooms.cellsWith(rooms.at(cell)).count()
                    && grid.count(rooms.cellsWith(rooms.at(cell)), grid.at(cell)) == 1
                    && grid.count(
                            isRipple
                                ? grid.within(cell, grid.at(cell))
                                    .filter(other -> grid.sharesLine(cell, other))
                                : grid.within(cell, 1),
                            grid.at(cell))
                        == 0),
        grid -> grid.texts(grid::at),
        clues -> rooms.height() + " " + rooms.width() + rows(rooms.width(), clues) + rooms);
  }

  /** Three by three, perhaps with a hole. */
  private static SmallPuzzles hidato(boolean isNumbrix, int hole) {
    List<SmallGrid> answers = new ArrayList<>();
    SmallGrid path = new SmallGrid(3, 3, new int[9]);
    path.cells().forEach(first -> walk(path, first, 1, hole, isNumbrix, answers));
    return new SmallPuzzles(
        answers,
        grid -> grid.texts(cell -> cell == hole ? NONE : grid.at(cell)),
        clues ->
            "hidato:3x3:givens="
                + String.join("", clues).replace(NONE, ".")
                + (hole < 9 ? ":holes=" + ".".repeat(hole) + "x" + ".".repeat(8 - hole) : "")
                + (isNumbrix ? ":numbrix" : ""));
  }

  private static void walk(
      SmallGrid path, int cell, int number, int hole, boolean isNumbrix, List<SmallGrid> all) {
    if (cell != hole && path.at(cell) == 0) {
      path.values()[cell] = number;
      if (number == (hole < 9 ? 8 : 9)) {
        all.add(new SmallGrid(3, 3, path.values().clone()));
      }
      (isNumbrix ? path.beside(cell) : path.within(cell, 1))
          .forEach(next -> walk(path, next, number + 1, hole, isNumbrix, all));
      path.values()[cell] = 0;
    }
  }

  private static SmallPuzzles binairo(int width, int height, boolean isDistinct) {
    List<SmallGrid> answers =
        SmallGrid.all(
            width,
            height,
            2,
            (grid, cell) -> {
              int own = grid.at(cell);
              return (grid.near(cell, -1, 0) != own || grid.near(cell, -2, 0) != own)
                  && (grid.near(cell, 0, -1) != own || grid.near(cell, 0, -2) != own)
                  && grid.row(cell / width).filter(each -> each == own).count() <= (width + 1) / 2
                  && grid.column(cell % width).filter(each -> each == own).count()
                      <= (height + 1) / 2;
            });
    Predicate<SmallGrid> differs =
        grid ->
            grid.lines().limit(width).map(Arrays::toString).distinct().count()
                    + grid.lines().skip(width).map(Arrays::toString).distinct().count()
                == width + height;
    return new SmallPuzzles(
        answers.stream().filter(grid -> !isDistinct || differs.test(grid)).toList(),
        grid -> grid.texts(grid::at),
        clues ->
            "binairo:"
                + width
                + "x"
                + height
                + ":givens="
                + String.join("", clues).replace(NONE, ".")
                + (isDistinct ? ":distinct" : ""));
  }

  private static SmallPuzzles kakurasu(int width, int height) {
    return new SmallPuzzles(
        SmallGrid.shadings(width, height, any -> true),
        grid ->
            joined(
                grid.lines()
                    .map(
                        line ->
                            IntStream.range(0, line.length).map(at -> line[at] * (at + 1)).sum()),
                List.of()),
        clues -> withMargins(width, height, "", clues));
  }

  /** A cell's value is the side on which its other half lies. */
  private static SmallPuzzles dominosa(SplittableRandom random) {
    List<Integer> numbers = new ArrayList<>(List.of(0, 0, 0, 0, 1, 1, 1, 1, 2, 2, 2, 2));
    Collections.shuffle(numbers, new Random(random.nextLong()));
    IntStream.range(0, 12)
        .filter(cell -> random.nextInt(20) == 0)
        .forEach(cell -> numbers.set(cell, -1));
    List<SmallGrid> tilings =
        SmallGrid.all(
            4,
            3,
            4,
            (grid, cell) ->
                (grid.at(cell) == 0) == (grid.near(cell, 0, -1) == 1)
                    && (grid.at(cell) == 2) == (grid.near(cell, -1, 0) == 3)
                    && (grid.at(cell) != 1 || cell < 8)
                    && (grid.at(cell) != 3 || cell % 4 < 3));
    Predicate<SmallGrid> differs =
        grid -> {
          List<List<Integer>> pairs =
              grid.cells()
                  .filter(cell -> grid.at(cell) % 2 == 1)
                  .mapToObj(
                      cell ->
                          Stream.of(cell, cell + (grid.at(cell) == 1 ? 4 : 1))
                              .map(numbers::get)
                              .sorted()
                              .toList())
                  .filter(pair -> pair.get(0) >= 0)
                  .toList();
          return Set.copyOf(pairs).size() == pairs.size();
        };
    return SmallPuzzles.one(
        tilings.stream().filter(differs).toList(),
        "3 4" + rows(4, numbers.stream().map(number -> number < 0 ? NONE : "" + number).toList()));
  }

  private static SmallPuzzles tents(int width, int height, SplittableRandom random) {
    int[] trees = random.ints(random.nextInt(1, 4), 0, width * height).distinct().toArray();
    IntPredicate isTree = cell -> IntStream.of(trees).anyMatch(tree -> tree == cell);
    List<SmallGrid> answers =
        SmallGrid.shadings(
            width,
            height,
            grid ->
                grid.cellsWith(1).count() == trees.length
                    && grid.cellsWith(1)
                        .noneMatch(
                            tent -> isTree.test(tent) || grid.count(grid.within(tent, 1), 1) > 0)
                    // By Hall's theorem, they pair off if any trees have as many tents beside them.
                    && IntStream.range(0, 1 << trees.length)
                        .allMatch(
                            some ->
                                grid.count(
                                        IntStream.range(0, trees.length)
                                            .filter(at -> (some >> at & 1) == 1)
                                            .flatMap(at -> grid.beside(trees[at]))
                                            .distinct(),
                                        1)
                                    >= Integer.bitCount(some)));
    return new SmallPuzzles(
        answers,
        grid -> joined(grid.lines().map(line -> IntStream.of(line).sum()), List.of()),
        clues ->
            withMargins(
                width,
                height,
                "",
                joined(
                    clues.stream(),
                    IntStream.range(0, width * height)
                        .mapToObj(cell -> isTree.test(cell) ? "x" : NONE)
                        .toList())));
  }

  private static SmallPuzzles battleships(int width, int height, List<Integer> fleet) {
    List<SmallGrid> apart =
        SmallGrid.all(
            width,
            height,
            2,
            (grid, cell) ->
                grid.at(cell) == 0
                    || (grid.near(cell, -1, -1) != 1
                        && grid.near(cell, 1, -1) != 1
                        && grid.cellsWith(1).count() <= 5));
    return new SmallPuzzles(
        apart.stream()
            .filter(
                grid ->
                    grid.patches(1).stream()
                        .map(BitSet::cardinality)
                        .sorted()
                        .toList()
                        .equals(fleet))
            .toList(),
        grid ->
            joined(
                grid.lines().map(line -> IntStream.of(line).sum()),
                grid.texts(
                    cell -> {
                      String goes =
                          IntStream.range(0, 4)
                              .filter(side -> grid.near(cell, SIDES[side][0], SIDES[side][1]) == 1)
                              .mapToObj(side -> "snew".substring(side, side + 1))
                              .collect(joining());
                      return cell % 3 != 1
                          ? NONE
                          : grid.at(cell) == 0
                              ? "x"
                              : goes.isEmpty() ? "o" : goes.length() == 2 ? "m" : goes;
                    })),
        clues ->
            withMargins(
                width,
                height,
                IntStream.rangeClosed(1, 3)
                    .mapToObj(length -> " " + Collections.frequency(fleet, length))
                    .collect(joining()),
                clues));
  }

  /** A negative total is not told. */
  private static SmallPuzzles minesweeper(int width, int height, int total) {
    return new SmallPuzzles(
        SmallGrid.shadings(width, height, grid -> total < 0 || grid.cellsWith(1).count() == total),
        grid -> grid.texts(cell -> grid.at(cell) == 1 ? NONE : grid.count(grid.within(cell, 1), 1)),
        clues ->
            "minesweeper:"
                + width
                + "x"
                + height
                + ":numbers="
                + String.join("", clues).replace(NONE, ".")
                + (total < 0 ? "" : ":mines=" + total));
  }

  /** 1 is a plus, and 2 a minus. */
  private static SmallPuzzles magnets(SmallGrid dominoes) {
    int width = dominoes.width();
    List<SmallGrid> answers =
        SmallGrid.all(
            width,
            dominoes.height(),
            3,
            (grid, cell) ->
                (grid.at(cell) == 0
                        || (grid.count(grid.beside(cell), grid.at(cell)) == 0
                            && dominoes.cellsWith(dominoes.at(cell)).count() == 2))
                    && (dominoes.at(cell) == cell
                        || (grid.at(cell) + grid.at(dominoes.at(cell))) % 3 == 0));
    BiFunction<Stream<int[]>, Integer, Stream<Long>> counts =
        (lines, pole) -> lines.map(line -> IntStream.of(line).filter(each -> each == pole).count());
    return new SmallPuzzles(
        answers,
        grid ->
            joined(
                Stream.concat(
                    Stream.of(1, 2).flatMap(pole -> counts.apply(grid.lines().limit(width), pole)),
                    Stream.of(1, 2).flatMap(pole -> counts.apply(grid.lines().skip(width), pole))),
                List.of()),
        clues ->
            dominoes.height()
                + " "
                + width
                + rows(width, clues.subList(0, 2 * width))
                + rows(dominoes.height(), clues.subList(2 * width, clues.size()))
                + dominoes);
  }

  /**
   * 1 rises to the right. Diagonals close a loop if one joins two corners that others have joined
   * already.
   */
  private static SmallPuzzles slant(int width, int height) {
    int corners = (width + 1) * (height + 1);
    List<SmallGrid> answers =
        SmallGrid.shadings(
            width,
            height,
            grid -> {
              int[] groups = IntStream.range(0, corners).toArray();
              return grid.cells()
                  .allMatch(
                      cell -> {
                        int upper = groups[cell + cell / width + grid.at(cell)];
                        int lower = groups[cell + cell / width + width + 2 - grid.at(cell)];
                        Arrays.setAll(
                            groups, corner -> groups[corner] == upper ? lower : groups[corner]);
                        return upper != lower;
                      });
            });
    return new SmallPuzzles(
        answers,
        grid ->
            joined(
                IntStream.range(0, corners)
                    .mapToObj(
                        corner ->
                            IntStream.range(0, 4)
                                .filter(
                                    at ->
                                        grid.at(
                                                corner % (width + 1) - at % 2,
                                                corner / (width + 1) - at / 2)
                                            == (at % 3 == 0 ? 0 : 1))
                                .count()),
                List.of()),
        clues -> height + " " + width + rows(width + 1, clues));
  }
}
