package org.puzzlemill.solver.sudoku;

import java.util.SplittableRandom;

/** The rearrangements of a 9×9 puzzle that keep its number of solutions. */
public final class Symmetry {
  private Symmetry() {}

  /** Shuffles the digits, the bands and stacks and the lines within them, and may transpose. */
  public static Sudoku apply(Sudoku puzzle, SplittableRandom random) {
    int[] digits = shuffled(9, random);
    int[] rows = shuffledLines(random);
    int[] columns = shuffledLines(random);
    boolean transpose = random.nextBoolean();
    byte[] cells = new byte[81];
    for (int cell = 0; cell < 81; cell++) {
      int row = rows[cell / 9];
      int column = columns[cell % 9];
      int given = puzzle.given(transpose ? 9 * column + row : 9 * row + column);
      cells[cell] = (byte) (given == 0 ? 0 : digits[given - 1] + 1);
    }
    return Sudoku.of(Boxes.CLASSIC, cells);
  }

  private static int[] shuffledLines(SplittableRandom random) {
    int[] lines = new int[9];
    int[] bands = shuffled(3, random);
    for (int band = 0; band < 3; band++) {
      int[] within = shuffled(3, random);
      for (int i = 0; i < 3; i++) {
        lines[3 * band + i] = 3 * bands[band] + within[i];
      }
    }
    return lines;
  }

  /** The numbers from 0 up to a count, in random order. */
  public static int[] shuffled(int count, SplittableRandom random) {
    int[] order = new int[count];
    for (int i = 0; i < count; i++) {
      int other = random.nextInt(i + 1);
      order[i] = order[other];
      order[other] = i;
    }
    return order;
  }
}
