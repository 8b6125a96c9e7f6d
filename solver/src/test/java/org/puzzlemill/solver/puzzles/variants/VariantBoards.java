package org.puzzlemill.solver.puzzles.variants;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Random;
import java.util.SplittableRandom;
import java.util.function.Predicate;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.puzzlemill.solver.Solver;
import org.puzzlemill.solver.core.Kind;
import org.puzzlemill.solver.core.Puzzle;
import org.puzzlemill.solver.core.Settings;
import org.puzzlemill.solver.core.Solution;
import org.puzzlemill.solver.puzzles.board.Board;
import org.puzzlemill.solver.puzzles.digits.DigitGenre;
import org.puzzlemill.solver.puzzles.variants.base.ConstraintType;
import org.puzzlemill.solver.puzzles.variants.base.SudokuConstraint;
import org.puzzlemill.solver.puzzles.variants.base.SudokuGrid;
import org.puzzlemill.solver.puzzles.variants.types.ConstraintTypes;
import org.puzzlemill.solver.puzzles.variants.types.GeneralSum;
import org.puzzlemill.solver.puzzles.variants.types.GivenCandidates;
import org.puzzlemill.solver.puzzles.variants.types.MainDiagonal;
import org.puzzlemill.solver.puzzles.views.FilledDigits;

/** Random variant Sudokus of 4×4 and 6×6, and their solutions by brute force. */
public final class VariantBoards {
  private static final int TRIES = 400;

  private final SplittableRandom random;
  private final SudokuGrid grid;
  private final int size;

  private VariantBoards(SplittableRandom random, int size) {
    this.random = random;
    this.size = size;
    grid = SudokuGrid.usual(size);
  }

  /** A 4×4 with two types. It is of the kind {@code variant} also when it is read from its line. */
  public static Board any(SplittableRandom random) {
    List<ConstraintType> all = ConstraintTypes.ALL;
    Board board =
        with(
            random,
            4,
            List.of(all.get(random.nextInt(all.size())), all.get(random.nextInt(all.size()))));
    return Puzzle.parse(board.line()).kind() == Kind.VARIANT ? board : any(random);
  }

  /** Most constraints hold on a hidden grid, from which the givens are. */
  static Board with(SplittableRandom random, int size, List<ConstraintType> types) {
    return new VariantBoards(random, size).board(types);
  }

  private Board board(List<ConstraintType> types) {
    int[] hidden = new int[size * size];
    fill(hidden, 0, shuffled(size), full -> true, grid);
    VariantBuilder builder = new VariantBuilder(grid);
    for (ConstraintType type : types) {
      SudokuConstraint drawn = draw(type);
      for (int left = random.nextInt(8) == 0 ? 0 : TRIES;
          left > 0 && !type.holds(drawn, grid, new FilledDigits(cell -> hidden[cell]));
          left--) {
        drawn = draw(type);
      }
      if (type instanceof GivenCandidates) {
        builder.allow(drawn.first(), drawn.number());
      } else {
        builder.add(drawn);
      }
    }
    // Few grids obey a global rule by chance.
    Solution source =
        builder.board().isSolvedBy(Solution.of(hidden))
            ? Solution.of(hidden)
            : new Solver(Settings.DEFAULT)
                .solve(builder.board()).solutions().stream()
                    .findFirst()
                    .orElse(Solution.of(hidden));
    IntStream.of(shuffled(size * size))
        .limit(size == 4 ? random.nextInt(5) : random.nextInt(8, 15))
        .forEach(cell -> builder.give(cell, source.get(cell)));
    return builder.board();
  }

  private int[] shuffled(int count) {
    List<Integer> all = new ArrayList<>(IntStream.range(0, count).boxed().toList());
    Collections.shuffle(all, new Random(random.nextLong()));
    return all.stream().mapToInt(each -> each).toArray();
  }

  /** Goes through the grids that have the digits which are there, until one passes the test. */
  private static boolean fill(
      int[] cells, int cell, int[] order, Predicate<int[]> isLast, SudokuGrid grid) {
    if (cell == cells.length) {
      return isLast.test(cells);
    } else if (cells[cell] != 0) {
      return fits(cells, cell, grid) && fill(cells, cell + 1, order, isLast, grid);
    }
    for (int at = 0; at < order.length; at++) {
      cells[cell] = order[(at + cell * order[0]) % order.length] + 1;
      if (fits(cells, cell, grid) && fill(cells, cell + 1, order, isLast, grid)) {
        return true;
      }
    }
    cells[cell] = 0;
    return false;
  }

  private static boolean fits(int[] cells, int cell, SudokuGrid grid) {
    for (int other = 0; other < cells.length; other++) {
      if (cells[other] == cells[cell]
          && other != cell
          && (grid.row(other) == grid.row(cell)
              || grid.column(other) == grid.column(cell)
              || grid.regions()[other] == grid.regions()[cell])) {
        return false;
      }
    }
    return true;
  }

  /** Of all Sudoku grids with its givens, those that the checker accepts. */
  public static int count(Board board, int limit) {
    int[] count = {0};
    SudokuGrid grid = Variant.gridOf(board);
    fill(
        IntStream.of(DigitGenre.GIVENS.values(board)).map(digit -> Math.max(0, digit)).toArray(),
        0,
        IntStream.range(0, grid.size()).toArray(),
        full -> board.isSolvedBy(Solution.of(full)) && ++count[0] == limit,
        grid);
    return count[0];
  }

  private SudokuConstraint draw(ConstraintType type) {
    int[] none = {};
    int sum = random.nextInt(size * (size + 1) / 2 + 1);
    int[] line = walk(random.nextInt(3, 7));
    return switch (type.label()) {
      case "diagonal" -> MainDiagonal.of(grid, random.nextBoolean());
      case "antiknight", "antiking", "disjointgroups" -> type.on(none);
      case "nonconsecutive", "negativeratio", "negativexv" ->
          type.on(
              Stream.generate(this::neighbours)
                  .limit(random.nextInt(3) * size * size)
                  .flatMapToInt(IntStream::of)
                  .toArray());
      case "killercage" ->
          type.on(IntStream.of(line).distinct().toArray(), random.nextInt(4) == 0 ? 0 : sum);
      case "extraregion" ->
          type.on(IntStream.of(shuffled(size * size)).limit(random.nextInt(2, size + 1)).toArray());
      case "odd", "even", "rowindexer", "columnindexer", "boxindexer" -> type.on(walk(1));
      case "pencilmarks" -> type.on(walk(1), random.nextInt(1 << size));
      case "minimum", "maximum" ->
          type.on(
              IntStream.concat(
                      IntStream.of(line[0]), IntStream.of(grid.lattice().neighbours(line[0])))
                  .toArray());
      case "difference", "ratio" -> type.on(neighbours(), random.nextInt(1, 4));
      case "xv" -> type.on(neighbours(), random.nextBoolean() ? 5 : 10);
      case "greaterthan" -> type.on(neighbours());
      case "quadruple" ->
          type.on(
              random.nextBoolean()
                  ? IntStream.of(line).distinct().toArray()
                  : grid.lattice().window(random.nextInt(size - 1) * (size + 1), 2, 2),
              random.ints(random.nextInt(1, 5), 1, size + 1).toArray());
      case "clone" ->
          type.on(IntStream.of(shuffled(size * size)).limit(2L * random.nextInt(1, 3)).toArray());
      case "lockout", "whispers", "modularline" -> type.on(line, random.nextInt(2, 4));
      case "arrow" ->
          random.nextInt(4) > 0
              ? type.on(line, 1)
              : type.on(
                  IntStream.concat(IntStream.of(neighbours()).sorted(), IntStream.of(line))
                      .toArray(),
                  2);
      case "littlekillersum" -> type.on(grid.line(random.nextInt(size - 1), 1, 1), sum);
      case "sandwichsum", "xsum" -> type.on(rowOrColumn(), sum);
      case "skyscraper" -> type.on(rowOrColumn(), random.nextInt(1, size + 1));
      case "sum" -> GeneralSum.of(line, random.ints(line.length, -3, 4).toArray(), sum - size);
      case "pair" ->
          type.on(
              line,
              IntStream.range(0, size)
                  .map(any -> random.ints(2, 0, 1 << size).reduce(0, (a, b) -> a | b))
                  .toArray());
      case "pairx" -> type.on(line, symmetricTable());
      default -> type.on(line);
    };
  }

  private int[] symmetricTable() {
    int[] rows = new int[size];
    for (int one = 0; one < size; one++) {
      for (int other = 0; other <= one; other++) {
        int bit = random.nextInt(4) > 0 ? 1 : 0;
        rows[one] |= bit << other;
        rows[other] |= bit << one;
      }
    }
    return rows;
  }

  /** It may come back to a cell. */
  private int[] walk(int length) {
    return IntStream.iterate(
            random.nextInt(size * size), cell -> oneOf(grid.lattice().touching(cell)))
        .limit(length)
        .toArray();
  }

  private int[] neighbours() {
    int cell = random.nextInt(size * size);
    return IntStream.of(cell, oneOf(grid.lattice().neighbours(cell))).sorted().toArray();
  }

  private int[] rowOrColumn() {
    int[] line = grid.lattice().lines().get(random.nextInt(2 * size));
    return random.nextBoolean()
        ? line
        : IntStream.range(0, size).map(at -> line[size - 1 - at]).toArray();
  }

  private int oneOf(int[] cells) {
    return cells[random.nextInt(cells.length)];
  }
}
