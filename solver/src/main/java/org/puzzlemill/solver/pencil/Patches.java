package org.puzzlemill.solver.pencil;

import java.util.function.IntPredicate;
import org.puzzlemill.solver.core.Solution;
import org.puzzlemill.solver.lattice.Lattice;

/** The terms in which the checkers of pencil puzzles state their rules. No model uses them. */
public final class Patches {
  private final int width;
  private final int height;

  /**
   * Says of two cells, the first of which is left of or above the second, whether they are joined.
   */
  public interface Bond {
    boolean joins(int first, int second);
  }

  public Patches(Lattice cells) {
    width = cells.width();
    height = cells.height();
  }

  /** By cell: the first cell of the patch that the bonds between neighbours put it in. */
  public int[] of(Bond bond) {
    int[] firsts = new int[width * height];
    for (int cell = 0; cell < firsts.length; cell++) {
      firsts[cell] = cell;
      if (cell % width > 0 && bond.joins(cell - 1, cell)) {
        unite(firsts, cell - 1, cell);
      }
      if (cell >= width && bond.joins(cell - width, cell)) {
        unite(firsts, cell - width, cell);
      }
    }
    for (int cell = 0; cell < firsts.length; cell++) {
      firsts[cell] = firsts[firsts[cell]];
    }
    return firsts;
  }

  private static void unite(int[] firsts, int one, int other) {
    int a = first(firsts, one);
    int b = first(firsts, other);
    firsts[Math.max(a, b)] = Math.min(a, b);
  }

  private static int first(int[] firsts, int cell) {
    int at = cell;
    while (firsts[at] != at) {
      firsts[at] = firsts[firsts[at]];
      at = firsts[at];
    }
    return at;
  }

  /** Into how many patches some cells fall. */
  public int count(IntPredicate isChosen, Bond bond) {
    int[] firsts = of(bond);
    int count = 0;
    for (int cell = 0; cell < firsts.length; cell++) {
      count += firsts[cell] == cell && isChosen.test(cell) ? 1 : 0;
    }
    return count;
  }

  /** Whether some cells hang together by their sides. There may be none. */
  public boolean hangTogether(IntPredicate isChosen) {
    return count(isChosen, (a, b) -> isChosen.test(a) && isChosen.test(b)) <= 1;
  }

  public boolean shareNoSide(IntPredicate isChosen) {
    for (int cell = 0; cell < width * height; cell++) {
      if (isChosen.test(cell)
          && ((cell % width > 0 && isChosen.test(cell - 1))
              || (cell >= width && isChosen.test(cell - width)))) {
        return false;
      }
    }
    return true;
  }

  /**
   * Whether a solution that starts with the edges has the one from a cell, which may be outside, in
   * a direction.
   */
  public boolean hasEdge(Solution edges, int x, int y, int dx, int dy) {
    int left = Math.min(x, x + dx);
    int top = Math.min(y, y + dy);
    if (left < 0 || top < 0 || Math.max(x, x + dx) >= width || Math.max(y, y + dy) >= height) {
      return false;
    }
    return edges.isTrue(
        dy == 0 ? top * (width - 1) + left : height * (width - 1) + top * width + left);
  }

  /** The bond of the edges that a solution starts with. */
  public Bond along(Solution edges) {
    return (a, b) ->
        hasEdge(edges, a % width, a / width, b - a == width ? 0 : 1, b - a == width ? 1 : 0);
  }

  /** How many of those edges meet in a cell. */
  public int exits(Solution edges, int cell) {
    int exits = 0;
    for (int step = -1; step <= 1; step += 2) {
      exits += hasEdge(edges, cell % width, cell / width, step, 0) ? 1 : 0;
      exits += hasEdge(edges, cell % width, cell / width, 0, step) ? 1 : 0;
    }
    return exits;
  }

  public boolean isOneLoop(Solution edges) {
    for (int cell = 0; cell < width * height; cell++) {
      int exits = exits(edges, cell);
      if (exits != 0 && exits != 2) {
        return false;
      }
    }
    return count(cell -> exits(edges, cell) > 0, along(edges)) == 1;
  }
}
