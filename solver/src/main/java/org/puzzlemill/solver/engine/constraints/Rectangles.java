package org.puzzlemill.solver.engine.constraints;

import java.util.Arrays;
import java.util.function.IntPredicate;
import java.util.stream.IntStream;
import org.puzzlemill.solver.engine.expressions.Edges;
import org.puzzlemill.solver.engine.lattice.Lattice;
import org.puzzlemill.solver.engine.model.Constraint;
import org.puzzlemill.solver.engine.model.Model;
import org.puzzlemill.solver.engine.sat.Clauses;

/**
 * Borders cut a board into rectangles, each around one seed. Every rectangle that a seed's area
 * allows has a variable, and they cover each cell once. A seed without an area would have too many,
 * and has a variable for each row and column instead.
 */
public final class Rectangles {
  private final Model model;
  private final Lattice lattice;

  /** By corner of a cell: how many seeds are above and to the left of it. */
  private final int[][] seedsBefore;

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

  public static Constraint around(Seeds seeds, Edges borders) {
    return model -> {
      if (seeds.mayFill(borders.lattice())) {
        new Rectangles(seeds, borders.lattice(), model).state(seeds, borders);
      } else {
        model.require(false);
      }
    };
  }

  private Rectangles(Seeds seeds, Lattice lattice, Model model) {
    this.model = model;
    this.lattice = lattice;
    covering = new Lists(lattice.points());
    ending = new Lists(lattice.edges());
    seedsBefore = new int[lattice.height() + 1][lattice.width() + 1];
    for (int seed : seeds.cells()) {
      seedsBefore[seed / lattice.width() + 1][seed % lattice.width() + 1] = 1;
    }
    for (int y = 0; y < lattice.height(); y++) {
      for (int x = 0; x < lattice.width(); x++) {
        seedsBefore[y + 1][x + 1] +=
            seedsBefore[y][x + 1] + seedsBefore[y + 1][x] - seedsBefore[y][x];
      }
    }
  }

  private void state(Seeds seeds, Edges borders) {
    for (int seed = 0; seed < seeds.cells().length; seed++) {
      int x = seeds.cells()[seed] % lattice.width();
      int y = seeds.cells()[seed] / lattice.width();
      if (seeds.sizes()[seed] < 1) {
        stretchAround(x, y);
      } else {
        placeAround(x, y, seeds.sizes()[seed]);
      }
    }
    for (int edge = 0; edge < lattice.edges(); edge++) {
      ending.add(edge, -borders.literal(edge));
    }
    covering.stateExactlyOne(model);
    ending.stateExactlyOne(model);
  }

  /** The rectangle has the cells whose row and column it has. */
  private void stretchAround(int x, int y) {
    int[] columns = span(x, lattice.width(), other -> isAloneBetween(x, y, other, y));
    int[] rows = span(y, lattice.height(), other -> isAloneBetween(x, y, x, other));
    for (int row = 0; row < lattice.height(); row++) {
      for (int column = 0; column < lattice.width() && rows[row] != 0; column++) {
        if (columns[column] != 0 && isAloneBetween(x, y, column, row)) {
          model.reserve(16);
          int covers = both(rows[row], columns[column]);
          covering.add(lattice.point(column, row), covers);
          if (column >= x && column + 1 < lattice.width()) {
            ending.add(lattice.right(column, row), both(covers, -columns[column + 1]));
          }
          if (row >= y && row + 1 < lattice.height()) {
            ending.add(lattice.down(column, row), both(covers, -rows[row + 1]));
          }
        } else if (columns[column] != 0) {
          model.reserve(2);
          model.add(-rows[row], -columns[column]);
        }
      }
    }
  }

  /**
   * By row or column, a variable for whether a rectangle has it, or 0 if it cannot. Each needs the
   * one that is closer to the seed's.
   */
  private int[] span(int own, int length, IntPredicate isInReach) {
    int[] lines =
        IntStream.range(0, length)
            .map(line -> isInReach.test(line) ? model.newVariable() : 0)
            .toArray();
    for (int line = 0; line < length; line++) {
      if (lines[line] != 0) {
        model.add(
            line == own
                ? new int[] {lines[own]}
                : new int[] {-lines[line], lines[line + Integer.signum(own - line)]});
      }
    }
    return lines;
  }

  /** A 0 always holds here. */
  private int both(int one, int other) {
    int both = model.newVariable();
    model.defineAny(-both, Clauses.present(-one, -other));
    return both;
  }

  private boolean isAloneBetween(int x, int y, int otherX, int otherY) {
    return isAlone(
        Math.min(x, otherX), Math.min(y, otherY), Math.max(x, otherX) + 1, Math.max(y, otherY) + 1);
  }

  /** The top and the bottom move outward until they meet another seed. */
  private void placeAround(int x, int y, int area) {
    for (int top = y; top >= 0 && y - top < area && isAlone(x, top, x + 1, y + 1); top--) {
      for (int bottom = y + 1;
          bottom <= lattice.height() && bottom - top <= area && isAlone(x, top, x + 1, bottom);
          bottom++) {
        int width = area % (bottom - top) == 0 ? area / (bottom - top) : 0;
        for (int left = Math.max(0, x - width + 1);
            left <= Math.min(x, lattice.width() - width);
            left++) {
          if (isAlone(left, top, left + width, bottom)) {
            place(left, top, left + width, bottom);
          }
        }
      }
    }
  }

  private boolean isAlone(int left, int top, int right, int bottom) {
    return seedsBefore[bottom][right]
            - seedsBefore[top][right]
            - seedsBefore[bottom][left]
            + seedsBefore[top][left]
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
