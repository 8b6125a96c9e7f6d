package org.puzzlemill.benchmarks;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;
import org.puzzlemill.solver.Solver;
import org.puzzlemill.solver.audits.generate.ThreeSat;
import org.puzzlemill.solver.cnf.Cnf;
import org.puzzlemill.solver.core.Settings;
import org.puzzlemill.solver.core.Solution;
import org.puzzlemill.solver.sudoku.Boxes;
import org.puzzlemill.solver.sudoku.Sudoku;

/** Puzzles from a seed. */
final class RandomPuzzles {
  private static final Settings ONE_SOLUTION =
      Settings.DEFAULT.with(Settings.GOAL, "solve").with(Settings.TIME_LIMIT, "1h");

  private RandomPuzzles() {}

  /** A share of the cells of a random grid, whose boxes have this side. */
  static Sudoku sudoku(int side, double share, int seed) {
    Random random = new Random(seed);
    Solution grid = grid(side, random);
    byte[] cells = new byte[grid.size()];
    shuffled(cells.length, random).stream()
        .limit(Math.round(share * cells.length))
        .forEach(cell -> cells[cell] = (byte) grid.get(cell));
    return Sudoku.of(new Boxes(side, side), cells);
  }

  private static Solution grid(int side, Random random) {
    Boxes boxes = new Boxes(side, side);
    byte[] cells = new byte[boxes.cells()];
    for (int box = 0; box < side; box++) {
      int[] unit = boxes.units()[2 * boxes.size() + box * (side + 1)];
      List<Integer> digits = shuffled(unit.length, random);
      IntStream.range(0, unit.length).forEach(i -> cells[unit[i]] = (byte) (digits.get(i) + 1));
    }
    return new Solver(ONE_SOLUTION).solve(Sudoku.of(boxes, cells)).solutions().get(0);
  }

  private static List<Integer> shuffled(int count, Random random) {
    List<Integer> numbers = new ArrayList<>(IntStream.range(0, count).boxed().toList());
    Collections.shuffle(numbers, random);
    return numbers;
  }

  static Cnf threeSat(int variables, double ratio, int seed) {
    return new ThreeSat(variables, ratio).draw(new Random(seed));
  }
}
