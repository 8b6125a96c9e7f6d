package org.puzzlemill.solver;

import java.util.ArrayList;
import java.util.BitSet;
import java.util.Collections;
import java.util.HashSet;
import java.util.List;
import java.util.Random;
import java.util.Set;
import java.util.SplittableRandom;
import java.util.stream.IntStream;
import java.util.stream.LongStream;
import java.util.stream.Stream;
import org.puzzlemill.solver.cnf.Cnf;
import org.puzzlemill.solver.core.Puzzle;
import org.puzzlemill.solver.core.Solution;
import org.puzzlemill.solver.engine.lattice.Lattice;
import org.puzzlemill.solver.puzzles.board.Board;
import org.puzzlemill.solver.puzzles.lines.Numberlink;
import org.puzzlemill.solver.puzzles.lines.Slitherlink;
import org.puzzlemill.solver.puzzles.notation.Clues;

/** Small random boards, and their solutions by brute force, with nothing taken from the product. */
public final class RandomBoards {
  private RandomBoards() {}

  public static Board slitherlink(SplittableRandom random, int mostCells) {
    int width = random.nextInt(1, 5);
    int height = random.nextInt(1, mostCells / width + 1);
    // The clues of a random region are consistent, but may describe several loops or none.
    long region = random.nextLong() | (random.nextBoolean() ? random.nextLong() : 0);
    double share = random.nextDouble();
    int[] clues = new int[width * height];
    for (int cell = 0; cell < clues.length; cell++) {
      int clue =
          random.nextInt(30) == 0
              ? random.nextInt(5)
              : sides(region, width, height, cell % width, cell / width);
      clues[cell] = random.nextDouble() < share ? clue : Clues.BLANK;
    }
    return Slitherlink.FULL
        .set(
            Slitherlink.SIDES.with(new Slitherlink().blank(new Lattice(width, height)), clues),
            random.nextInt(10) == 0)
        .checked();
  }

  /** The answer that is the border of a region. */
  public static Solution around(Lattice cells, long region) {
    BitSet edges = new BitSet();
    BitSet.valueOf(new long[] {region}).stream()
        .flatMap(cell -> IntStream.of(cells.sides(cell)))
        .forEach(edges::flip);
    return Solution.ofTruths(cells.corners().edges(), edges::get);
  }

  private static boolean inside(long region, int width, int height, int x, int y) {
    return x >= 0 && y >= 0 && x < width && y < height && ((region >> (y * width + x)) & 1) == 1;
  }

  private static int sides(long region, int width, int height, int x, int y) {
    return (int)
        Stream.of(
                new int[] {x + 1, y},
                new int[] {x - 1, y},
                new int[] {x, y + 1},
                new int[] {x, y - 1})
            .filter(
                other ->
                    inside(region, width, height, other[0], other[1])
                        != inside(region, width, height, x, y))
            .count();
  }

  /** A loop is the border of a region that is connected, and so is all that lies outside it. */
  public static List<Long> regions(Board puzzle) {
    int width = puzzle.lattice().width();
    int height = puzzle.lattice().height();
    return LongStream.range(1, 1L << (width * height))
        .filter(
            region ->
                IntStream.range(0, width * height)
                    .allMatch(
                        cell ->
                            !puzzle.has(Slitherlink.SIDES, cell)
                                || Slitherlink.SIDES.at(puzzle, cell)
                                    == sides(region, width, height, cell % width, cell / width)))
        .filter(region -> areas(region, width, height) == 2)
        .filter(
            region ->
                !Slitherlink.FULL.isSet(puzzle)
                    || perimeter(region, width, height) == (width + 1) * (height + 1))
        .boxed()
        .toList();
  }

  private static int perimeter(long region, int width, int height) {
    return IntStream.range(0, width * height)
        .filter(cell -> ((region >> cell) & 1) == 1)
        .map(cell -> sides(region, width, height, cell % width, cell / width))
        .sum();
  }

  private static int areas(long region, int width, int height) {
    Set<List<Integer>> seen = new HashSet<>();
    int areas = 0;
    for (int y = -1; y <= height; y++) {
      for (int x = -1; x <= width; x++) {
        areas +=
            flood(region, width, height, x, y, inside(region, width, height, x, y), seen) ? 1 : 0;
      }
    }
    return areas;
  }

  private static boolean flood(
      long region, int width, int height, int x, int y, boolean side, Set<List<Integer>> seen) {
    if (x < -1
        || y < -1
        || x > width
        || y > height
        || inside(region, width, height, x, y) != side
        || !seen.add(List.of(x, y))) {
      return false;
    }
    for (int step : new int[] {-1, 1}) {
      flood(region, width, height, x + step, y, side, seen);
      flood(region, width, height, x, y + step, side, seen);
    }
    return true;
  }

  public static Board numberlink(int width, List<String> cells, boolean fills) {
    return Numberlink.FILL
        .set(
            new Numberlink().blank(new Lattice(width, cells.size() / width)).read("ends", cells),
            fills)
        .checked();
  }

  public static Board numberlink(SplittableRandom random, int mostCells, boolean fills) {
    int width = random.nextInt(1, 7);
    int height = random.nextInt(2, Math.max(3, mostCells / width + 1));
    List<String> cells = new ArrayList<>(Collections.nCopies(width * height, ""));
    if (random.nextBoolean()) {
      walk(random, width, cells);
    } else {
      for (int end = 2 * random.nextInt(1, Math.min(4, cells.size() / 2) + 1) - 1;
          end >= 0;
          end--) {
        cells.set(end, Integer.toString(end / 2 + 1));
      }
      Collections.shuffle(cells, new Random(random.nextLong()));
    }
    return numberlink(width, cells, fills);
  }

  /** Labels the ends of random walks, so that there is a solution under the free rule. */
  public static void walk(SplittableRandom random, int width, List<String> cells) {
    BitSet used = new BitSet();
    for (int tries = 0; tries < 2 * cells.size(); tries++) {
      int start = random.nextInt(cells.size());
      int cell = start;
      if (!used.get(start)) {
        for (int step = 0; step < 3 * width; step++) {
          int[] next =
              neighbours(width, cells.size(), cell)
                  .filter(other -> !used.get(other) && other != start)
                  .toArray();
          if (next.length > 0) {
            cell = next[random.nextInt(next.length)];
            used.set(start);
            used.set(cell);
          }
        }
      }
      if (cell != start) {
        cells.set(start, Integer.toString(tries));
        cells.set(cell, Integer.toString(tries));
      }
    }
  }

  private static IntStream neighbours(int width, int cells, int cell) {
    return IntStream.of(
            cell % width > 0 ? cell - 1 : -1,
            cell % width < width - 1 ? cell + 1 : -1,
            cell - width,
            cell + width)
        .filter(other -> other >= 0 && other < cells);
  }

  /** Draws every path for one pair after another. */
  public static int countPaths(Board puzzle, int limit) {
    return countFrom(puzzle, 0, new BitSet(), limit);
  }

  private static int countFrom(Board puzzle, int pair, BitSet used, int limit) {
    int cells = puzzle.lattice().points();
    if (pair == puzzle.clueCount()) {
      return !Numberlink.FILL.isSet(puzzle) || used.cardinality() == cells ? 1 : 0;
    }
    return extend(
        puzzle,
        pair,
        IntStream.range(0, cells)
            .filter(cell -> Numberlink.ENDS.pairs(puzzle)[cell] == pair)
            .findFirst()
            .orElseThrow(),
        true,
        used,
        limit);
  }

  private static int extend(
      Board puzzle, int pair, int cell, boolean isStart, BitSet used, int limit) {
    used.set(cell);
    int count = 0;
    if (!isStart && puzzle.has(Numberlink.ENDS, cell)) {
      count = countFrom(puzzle, pair + 1, used, limit);
    } else {
      for (int next :
          neighbours(puzzle.lattice().width(), puzzle.lattice().points(), cell).toArray()) {
        if (count < limit
            && !used.get(next)
            && (!puzzle.has(Numberlink.ENDS, next)
                || Numberlink.ENDS.pairs(puzzle)[next] == pair)) {
          count += extend(puzzle, pair, next, false, used, limit - count);
        }
      }
    }
    used.clear(cell);
    return count;
  }

  /** With repeated literals, clauses that always hold, empty ones, and variables in no clause. */
  public static Cnf cnf(SplittableRandom random) {
    int variables = random.nextInt(1, 8);
    IntStream.Builder literals = IntStream.builder();
    for (int clause = random.nextInt(4 * variables); clause > 0; clause--) {
      for (int size = random.nextInt(200) == 0 ? 0 : random.nextInt(1, 5); size > 0; size--) {
        literals.add(random.nextInt(1, variables + 1) * (random.nextBoolean() ? 1 : -1));
      }
      literals.add(0);
    }
    return new Cnf(variables, literals.build().toArray());
  }

  /** The answers that the checker accepts, of all that there are. */
  public static List<Solution> accepted(Puzzle puzzle) {
    return LongStream.range(0, 1L << puzzle.answerSize())
        .mapToObj(bits -> Solution.ofTruths(puzzle.answerSize(), i -> ((bits >> i) & 1) == 1))
        .filter(puzzle::isSolvedBy)
        .toList();
  }
}
