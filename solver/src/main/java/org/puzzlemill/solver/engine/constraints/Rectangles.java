package org.puzzlemill.solver.engine.constraints;

import java.util.Arrays;
import org.puzzlemill.solver.engine.expressions.Edges;
import org.puzzlemill.solver.engine.lattice.Lattice;
import org.puzzlemill.solver.engine.model.Constraint;
import org.puzzlemill.solver.engine.model.Model;

/**
 * Borders cut a board into rectangles, each around one seed. Every rectangle that could be one has
 * a variable, and they cover each cell once.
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
      placeAround(
          seeds.cells()[seed] % lattice.width(),
          seeds.cells()[seed] / lattice.width(),
          seeds.sizes()[seed]);
    }
    for (int edge = 0; edge < lattice.edges(); edge++) {
      ending.add(edge, -borders.literal(edge));
    }
    covering.stateExactlyOne(model);
    ending.stateExactlyOne(model);
  }

  /** Each side moves outward until it meets another seed. */
  private void placeAround(int x, int y, int area) {
    int most = area < 1 ? lattice.points() : area;
    for (int top = y; top >= 0 && y - top < most && isAlone(x, top, x + 1, y + 1); top--) {
      for (int bottom = y + 1;
          bottom <= lattice.height() && bottom - top <= most && isAlone(x, top, x + 1, bottom);
          bottom++) {
        if (area < 1 || area % (bottom - top) == 0) {
          placeBetween(x, top, bottom, area < 1 ? 1 : area / (bottom - top), most / (bottom - top));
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
