package org.puzzlemill.solver.shikaku;

import java.util.Arrays;
import org.puzzlemill.solver.lattice.Lattice;
import org.puzzlemill.solver.model.Model;
import org.puzzlemill.solver.notation.Clues;

/**
 * A variable for each rectangle that holds one clue and has its area. They cover each cell once.
 */
final class Rectangles {
  private final Shikaku puzzle;
  private final Model model;
  private final Lattice lattice;

  /** By corner of a cell: how many clues are above and to the left of it. */
  private final int[][] cluesBefore;

  // By cell, the rectangles over it; by edge, those that end before it.
  private final Lists covering;
  private final Lists ending;

  /** Lists of literals, each of which starts with its length. */
  private static final class Lists {
    private final int[][] lists;

    Lists(int count) {
      lists = new int[count][8];
    }

    void add(int index, int literal) {
      int length = ++lists[index][0];
      lists[index] =
          length < lists[index].length ? lists[index] : Arrays.copyOf(lists[index], 2 * length);
      lists[index][length] = literal;
    }

    void stateExactlyOne(Model model) {
      for (int[] list : lists) {
        model.exactlyOne(Arrays.copyOfRange(list, 1, list[0] + 1));
      }
    }
  }

  Rectangles(Shikaku puzzle, Model model) {
    this.puzzle = puzzle;
    this.model = model;
    lattice = puzzle.lattice();
    covering = new Lists(lattice.points());
    ending = new Lists(lattice.edges());
    cluesBefore = new int[lattice.height() + 1][lattice.width() + 1];
    for (int y = 0; y < lattice.height(); y++) {
      for (int x = 0, inRow = 0; x < lattice.width(); x++) {
        inRow += puzzle.hasClue(lattice.point(x, y)) ? 1 : 0;
        cluesBefore[y + 1][x + 1] = cluesBefore[y][x + 1] + inRow;
      }
    }
  }

  void state() {
    for (int cell = 0; cell < puzzle.cells(); cell++) {
      if (puzzle.hasClue(cell)) {
        placeAround(cell % lattice.width(), cell / lattice.width(), puzzle.clue(cell));
      }
    }
    for (int edge = 0; edge < lattice.edges(); edge++) {
      ending.add(edge, -(edge + 1));
    }
    covering.stateExactlyOne(model);
    ending.stateExactlyOne(model);
  }

  /** Each side moves outward until it meets another clue. */
  private void placeAround(int x, int y, int area) {
    int most = area == Clues.UNTOLD ? puzzle.cells() : area;
    for (int top = y; top >= 0 && y - top < most && isAlone(x, top, x + 1, y + 1); top--) {
      for (int bottom = y + 1;
          bottom <= lattice.height() && bottom - top <= most && isAlone(x, top, x + 1, bottom);
          bottom++) {
        if (area == Clues.UNTOLD || area % (bottom - top) == 0) {
          placeBetween(
              x,
              top,
              bottom,
              area == Clues.UNTOLD ? 1 : area / (bottom - top),
              most / (bottom - top));
        }
      }
    }
  }

  private void placeBetween(int x, int top, int bottom, int narrowest, int widest) {
    for (int left = x;
        left >= 0 && x - left < widest && isAlone(left, top, x + 1, bottom);
        left--) {
      int end = Math.min(lattice.width(), left + widest);
      for (int right = Math.max(x + 1, left + narrowest);
          right <= end && isAlone(left, top, right, bottom);
          right++) {
        place(left, top, right, bottom);
      }
    }
  }

  private boolean isAlone(int left, int top, int right, int bottom) {
    return cluesBefore[bottom][right]
            - cluesBefore[top][right]
            - cluesBefore[bottom][left]
            + cluesBefore[top][left]
        == 1;
  }

  private void place(int left, int top, int right, int bottom) {
    model.reserve((long) (right - left + 1) * (bottom - top + 1));
    int variable = model.newVariable();
    for (int y = top; y < bottom; y++) {
      for (int x = left; x < right; x++) {
        covering.add(y * lattice.width() + x, variable);
      }
      if (right < lattice.width()) {
        ending.add(lattice.right(right - 1, y), variable);
      }
    }
    for (int x = left; x < right && bottom < lattice.height(); x++) {
      ending.add(lattice.down(x, bottom - 1), variable);
    }
  }
}
