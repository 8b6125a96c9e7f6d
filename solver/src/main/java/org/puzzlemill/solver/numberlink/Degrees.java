package org.puzzlemill.solver.numberlink;

import org.puzzlemill.solver.lattice.Lattice;
import org.puzzlemill.solver.sat.Answers;
import org.puzzlemill.solver.sat.Clauses;
import org.puzzlemill.solver.sat.Counts;

/** The rules that speak of links alone: one at an end, and two wherever a path passes. */
class Degrees extends Answers {
  final Numberlink puzzle;
  final Lattice lattice;

  Degrees(Numberlink puzzle, Clauses clauses) {
    super(puzzle.answerSize(), clauses);
    this.puzzle = puzzle;
    lattice = puzzle.lattice();
    for (int cell = 0; cell < lattice.points(); cell++) {
      int[] links = variablesOf(lattice.edgesAt(cell));
      if (puzzle.isEnd(cell)) {
        Counts.exactly(1, links, clauses);
      } else if (puzzle.rule() == Numberlink.Rule.FILL) {
        Counts.exactly(2, links, clauses);
      } else {
        Counts.noneOrTwo(links, clauses);
      }
    }
  }

  /**
   * No U-turn within a square, and no corner that opens downward onto an empty cell; see {@link
   * TautPaths}.
   */
  final void pullTaut() {
    for (int y = 0; y + 1 < lattice.height(); y++) {
      for (int x = 0; x + 1 < lattice.width(); x++) {
        Counts.atMost(2, variablesOf(lattice.square(x, y)), clauses);
        nestCorner(x, y, 1);
        nestCorner(x + 1, y, -1);
      }
    }
  }

  /** A corner has an end or a like corner in its crook, so an end must lie down its diagonal. */
  private void nestCorner(int x, int y, int side) {
    int[] corner = cornerAt(x, y, side);
    int room = Math.min(lattice.height() - y, side > 0 ? lattice.width() - x : x + 1);
    int steps = 1;
    while (steps < room && !puzzle.isEnd((y + steps) * lattice.width() + x + side * steps)) {
      steps++;
    }
    if (steps == room) {
      clauses.add(-corner[0], -corner[1]);
    } else if (steps > 1) {
      for (int inner : cornerAt(x + side, y + 1, side)) {
        clauses.add(-corner[0], -corner[1], inner);
      }
    }
  }

  private int[] cornerAt(int x, int y, int side) {
    return variablesOf(lattice.right(Math.min(x, x + side), y), lattice.down(x, y));
  }
}
