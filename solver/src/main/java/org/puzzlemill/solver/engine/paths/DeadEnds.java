package org.puzzlemill.solver.engine.paths;

import java.util.Arrays;
import org.puzzlemill.solver.engine.lattice.Lattice;

/**
 * The ways of drawing the upper rows that the sweep has found no way to finish.
 *
 * <p>To the rows below, all that matters of those above is where the links across the border lead:
 * to which end, or back down in which column. Tautness does depend on more, so a drawing is passed
 * over only for one that is at least as taut. Any solution that is lost so has a counterpart that
 * costs no more, and the cheapest are still found. Both steps of {@link PathStrategy} lower the
 * cost.
 */
final class DeadEnds {
  private static final int FIRST_SLOTS = 1 << 8;
  private static final int MAX_SLOTS = 1 << 18;

  private final Paths paths;
  private final Paint paint;
  private final Lattice lattice;
  private final int width;

  // By row, for the drawing in hand: the border above it, with the row's number last, and the cost
  // of all above it.
  private final short[][] borders;
  private final int[] costs;

  // A hash table that forgets on a collision.
  private short[] knownBorders;
  private int[] knownCosts;
  private int added;

  DeadEnds(Paths paths, Paint paint) {
    this.paths = paths;
    this.paint = paint;
    lattice = paths.lattice();
    width = lattice.width();
    borders = new short[lattice.height()][width + 1];
    costs = new int[lattice.height()];
    knownBorders = new short[FIRST_SLOTS * (width + 1)];
    knownCosts = new int[FIRST_SLOTS];
  }

  /**
   * Whether the rows above this one are a dead end. The sweep has last asked at the earlier row.
   */
  boolean contains(int earlierRow, int row) {
    costs[row] = costs[earlierRow];
    for (int y = earlierRow; y < row; y++) {
      for (int x = 0; x < width; x++) {
        costs[row] += cost(lattice.right(x, y), 2 * y) + cost(lattice.down(x, y), 2 * y + 1);
      }
    }
    short[] border = borders[row];
    for (int x = 0; x < width; x++) {
      border[x] = (short) (paint.isUsed(lattice.down(x, row - 1)) ? follow(x, row) : 0);
    }
    border[width] = (short) row;
    int slot = slot(border);
    return knownCosts[slot] <= costs[row]
        && Arrays.equals(
            border, 0, width + 1, knownBorders, slot * (width + 1), (slot + 1) * (width + 1));
  }

  /** Remembers the drawing that was last asked about at this row. */
  void add(int row) {
    if (++added > knownCosts.length && knownCosts.length < MAX_SLOTS) {
      knownCosts = new int[4 * knownCosts.length];
      knownBorders = new short[knownCosts.length * (width + 1)];
    }
    int slot = slot(borders[row]);
    System.arraycopy(borders[row], 0, knownBorders, slot * (width + 1), width + 1);
    knownCosts[slot] = costs[row];
  }

  /** A link costs less the lower it lies, but three always cost more than one. */
  private int cost(int link, int depth) {
    return link != Lattice.NONE && paint.isUsed(link) ? 4 * lattice.height() - depth : 0;
  }

  /**
   * Where a link leads upward from a row: to a pair, counted from 1, or to a column, from -1 down.
   */
  private int follow(int x, int row) {
    int first = row * width;
    int previous = first + x;
    int cell = previous - width;
    while (cell < first && !paths.isEnd(cell)) {
      int next = paint.next(cell, previous);
      previous = cell;
      cell = next;
    }
    return cell < first ? paths.pair(cell) + 1 : first - cell - 1;
  }

  private int slot(short[] border) {
    long hash = 0;
    for (short value : border) {
      hash = (hash + value) * 0x9E3779B97F4A7C15L;
    }
    return (int) (hash >>> 40) & (knownCosts.length - 1);
  }
}
