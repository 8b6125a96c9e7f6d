package org.puzzlemill.solver.slitherlink;

import org.puzzlemill.solver.core.Solution;

/** The rules of Slitherlink, checked on a picture of the board with twice its resolution. */
final class SlitherlinkChecker {
  private static final int[][] STEPS = {{1, 0}, {0, 1}, {-1, 0}, {0, -1}};

  /** By row and column, with a margin of 1: points are at odd places, and cells at even ones. */
  private final boolean[][] line;

  private int length;

  private SlitherlinkChecker(int width, int height, Solution solution) {
    line = new boolean[2 * height + 3][2 * width + 3];
    int edge = 0;
    for (int vertical = 0; vertical < 2; vertical++) {
      for (int row = 1 + vertical; row <= 2 * height + 1; row += 2) {
        for (int column = 2 - vertical; column <= 2 * width + 1; column += 2) {
          line[row][column] = solution.isTrue(edge++);
          length += line[row][column] ? 1 : 0;
        }
      }
    }
  }

  static boolean accepts(Slitherlink puzzle, Solution solution) {
    int width = puzzle.width();
    int height = puzzle.height();
    return solution.size() == 2 * width * height + width + height
        && new SlitherlinkChecker(width, height, solution).accepts(puzzle);
  }

  private boolean accepts(Slitherlink puzzle) {
    int[] onLoop = null;
    for (int y = 0; y <= puzzle.height(); y++) {
      for (int x = 0; x <= puzzle.width(); x++) {
        int lines = linesAround(2 * y + 1, 2 * x + 1);
        boolean isClue =
            x < puzzle.width() && y < puzzle.height() && puzzle.clue(x, y) != Slitherlink.BLANK;
        if ((lines != 2 && (lines != 0 || puzzle.visitsEveryPoint()))
            || (isClue && linesAround(2 * y + 2, 2 * x + 2) != puzzle.clue(x, y))) {
          return false;
        }
        onLoop = onLoop == null && lines == 2 ? new int[] {2 * y + 1, 2 * x + 1} : onLoop;
      }
    }
    return onLoop != null && rubOutLoop(onLoop[0], onLoop[1]) == length;
  }

  private int linesAround(int row, int column) {
    int lines = 0;
    for (int[] step : STEPS) {
      lines += line[row + step[0]][column + step[1]] ? 1 : 0;
    }
    return lines;
  }

  /** Returns the length of the loop through a point. */
  private int rubOutLoop(int row, int column) {
    int rubbed = 0;
    while (linesAround(row, column) > 0) {
      for (int[] step : STEPS) {
        if (line[row + step[0]][column + step[1]]) {
          line[row + step[0]][column + step[1]] = false;
          row += 2 * step[0];
          column += 2 * step[1];
          rubbed++;
        }
      }
    }
    return rubbed;
  }
}
