package org.puzzlemill.solver.puzzles.views;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.function.IntPredicate;
import org.puzzlemill.solver.engine.lattice.Lattice;

/** The pieces into which a lattice falls, where only some neighbours are joined. */
public final class Patches {
  /** By point: the first point of its patch. By that first point: the patch's size. */
  private final int[] firsts;

  private final int[] sizes;

  /** The test says of an edge whether it joins its two points. */
  public Patches(Lattice lattice, IntPredicate joins) {
    firsts = Lattice.line(0, 1, lattice.points());
    for (int edge = 0; edge < lattice.edges(); edge++) {
      if (joins.test(edge)) {
        int one = root(lattice.start(edge));
        int other = root(lattice.end(edge));
        firsts[Math.max(one, other)] = Math.min(one, other);
      }
    }
    sizes = new int[firsts.length];
    for (int point = 0; point < firsts.length; point++) {
      firsts[point] = firsts[firsts[point]];
      sizes[firsts[point]]++;
    }
  }

  private int root(int point) {
    int at = point;
    while (firsts[at] != at) {
      firsts[at] = firsts[firsts[at]];
      at = firsts[at];
    }
    return at;
  }

  /** The first point of the patch that a point is in. */
  public int first(int point) {
    return firsts[point];
  }

  public int size(int point) {
    return sizes[firsts[point]];
  }

  /** The points of each patch, in rising order. */
  public List<int[]> all() {
    int[][] patches = new int[firsts.length][];
    int[] filled = new int[firsts.length];
    List<int[]> all = new ArrayList<>();
    for (int point = 0; point < firsts.length; point++) {
      if (firsts[point] == point) {
        patches[point] = new int[sizes[point]];
        all.add(patches[point]);
      }
      patches[firsts[point]][filled[firsts[point]]++] = point;
    }
    return all;
  }

  /** The patches whose first point passes a test. */
  public int count(IntPredicate isChosen) {
    int count = 0;
    for (int point = 0; point < firsts.length; point++) {
      count += firsts[point] == point && isChosen.test(point) ? 1 : 0;
    }
    return count;
  }

  /** By point: how many of these are in its patch. */
  public int[] holding(int[] some) {
    int[] counts = new int[firsts.length];
    for (int point : some) {
      counts[firsts[point]]++;
    }
    Arrays.setAll(counts, point -> counts[firsts[point]]);
    return counts;
  }
}
