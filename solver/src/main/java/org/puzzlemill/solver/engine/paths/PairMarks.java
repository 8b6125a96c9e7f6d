package org.puzzlemill.solver.engine.paths;

import org.puzzlemill.solver.engine.lattice.Lattice;
import org.puzzlemill.solver.engine.model.Count;
import org.puzzlemill.solver.engine.model.Model;
import org.puzzlemill.solver.engine.sat.Clauses;

/** For each cell, which pair's path passes it. */
final class PairMarks {
  /** With more cells times pairs than this, a cell's pair is spelt in binary. */
  private static final int MAX_PAIR_VARIABLES = 200_000;

  private final Paths paths;
  private final Lattice lattice;
  private final boolean isOneHot;
  private final int bits;

  private final int first;

  /** Its variables are numbered from the first. */
  PairMarks(Paths paths, int first) {
    this.first = first;
    this.paths = paths;
    lattice = paths.lattice();
    isOneHot = lattice.points() * paths.pairCount() <= MAX_PAIR_VARIABLES;
    bits = isOneHot ? paths.pairCount() : 32 - Integer.numberOfLeadingZeros(paths.pairCount());
  }

  private int mark(int cell, int bit) {
    return first + cell * bits + bit;
  }

  /** An end has its pair's mark, and linked cells have the same. */
  void state(Model model) {
    for (int cell = 0; cell < lattice.points(); cell++) {
      int[] mark = model.newVariables(bits);
      if (paths.isEnd(cell)) {
        markAs(paths.pair(cell), mark, model);
      } else if (isOneHot) {
        model.require(new Count(paths.fills() ? 1 : 0, 1, mark));
      }
    }
    for (int link = 0; link < lattice.edges(); link++) {
      for (int bit = 0; bit < bits; bit++) {
        int here = mark(lattice.start(link), bit);
        int there = mark(lattice.end(link), bit);
        model.add(-paths.edges().literal(link), -here, there);
        model.add(-paths.edges().literal(link), here, -there);
      }
    }
  }

  private void markAs(int pair, int[] mark, Model model) {
    for (int bit = 0; bit < bits; bit++) {
      model.add((isOneHot ? bit == pair : ((pair >> bit) & 1) == 1) ? mark[bit] : -mark[bit]);
    }
  }

  /** Neighbours on one path are linked, where the marks can say so. */
  void forbidTouching(Clauses clauses) {
    for (int link = 0; link < lattice.edges() && isOneHot; link++) {
      for (int pair = 0; pair < bits; pair++) {
        clauses.add(link + 1, -mark(lattice.start(link), pair), -mark(lattice.end(link), pair));
      }
    }
  }
}
