package org.puzzlemill.solver.engine.paths;

import static org.puzzlemill.solver.engine.model.Answers.Truths.variablesAt;

import org.puzzlemill.solver.engine.constraints.Loop;
import org.puzzlemill.solver.engine.lattice.Lattice;
import org.puzzlemill.solver.engine.model.Count;
import org.puzzlemill.solver.engine.model.Model;
import org.puzzlemill.solver.engine.sat.Clauses;

/** The rules of {@link Paths} that speak of links alone. */
record Degrees(Paths paths) {
  /** One link at an end, and two wherever a path passes. */
  void state(Model model) {
    for (int cell = 0; cell < paths.lattice().points(); cell++) {
      int[] links = paths.edges().around(cell).literalsOn(model);
      int count = paths.isEnd(cell) ? 1 : 2;
      model.require(
          count == 1 || paths.fills()
              ? new Count(count, count, links)
              : Loop.noneOrTwo(paths.edges(), cell));
    }
  }

  /**
   * No U-turn within a square, and no corner that opens downward onto an empty cell; see {@link
   * PathStrategy}. The links are the model's first variables.
   */
  void pullTaut(Clauses clauses) {
    Lattice lattice = paths.lattice();
    for (int y = 0; y + 1 < lattice.height(); y++) {
      for (int x = 0; x + 1 < lattice.width(); x++) {
        clauses.atMost(2, variablesAt(lattice.square(x, y)));
        nestCorner(x, y, 1, clauses);
        nestCorner(x + 1, y, -1, clauses);
      }
    }
  }

  /** A corner has an end or a like corner in its crook, so an end must lie down its diagonal. */
  private void nestCorner(int x, int y, int side, Clauses clauses) {
    Lattice lattice = paths.lattice();
    int[] corner = cornerAt(x, y, side);
    int room = Math.min(lattice.height() - y, side > 0 ? lattice.width() - x : x + 1);
    int steps = 1;
    while (steps < room && !paths.isEnd((y + steps) * lattice.width() + x + side * steps)) {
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
    Lattice lattice = paths.lattice();
    return variablesAt(lattice.right(Math.min(x, x + side), y), lattice.down(x, y));
  }
}
