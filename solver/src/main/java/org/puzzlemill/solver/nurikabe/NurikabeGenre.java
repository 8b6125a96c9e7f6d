package org.puzzlemill.solver.nurikabe;

import static org.puzzlemill.solver.model.Answers.Truths.variablesAt;

import org.puzzlemill.solver.core.Internal;
import org.puzzlemill.solver.core.Kind;
import org.puzzlemill.solver.lattice.Lattice;
import org.puzzlemill.solver.model.Connected;
import org.puzzlemill.solver.model.Graph;
import org.puzzlemill.solver.model.Model;
import org.puzzlemill.solver.model.Pace;
import org.puzzlemill.solver.model.Region;
import org.puzzlemill.solver.pencil.PencilGenre;
import org.puzzlemill.solver.pencil.Shading;
import org.puzzlemill.solver.sat.Clauses;

/** Each island holds one clue, its size. The sea hangs together, and has no pool of 2×2. */
@Internal
public final class NurikabeGenre extends PencilGenre<Nurikabe> {

  public NurikabeGenre() {
    super(Kind.NURIKABE, Nurikabe.class, Nurikabe::new);
  }

  @Override
  protected void state(Nurikabe puzzle, Model model) {
    Lattice lattice = puzzle.lattice();
    model.demand(puzzle.total() <= puzzle.cells());
    if (puzzle.total() <= puzzle.cells()) {
      new Islands(puzzle, model).state();
    }
    Graph sea = Shading.cells(lattice, true);
    int rest = (int) Math.max(0, puzzle.cells() - puzzle.total());
    model.require(new Connected(sea, Pace.WIDE));
    // A small sea cannot reach far. Of a larger one, the size tells too little for its cost.
    if (puzzle.tellsAll() && rest > 0 && 3 * rest < puzzle.cells()) {
      model.require(new Region(sea, rest, Pace.WIDE));
    }
    for (int cell = lattice.width(); cell < puzzle.cells(); cell++) {
      if (cell % lattice.width() > 0) {
        model.add(
            Clauses.negated(
                variablesAt(cell, cell - 1, cell - lattice.width(), cell - lattice.width() - 1)));
      }
    }
  }

  @Override
  protected boolean hasMinimalAnswers(Nurikabe puzzle) {
    return puzzle.tellsAll();
  }

  @Override
  protected double costOfAPlace() {
    return 6;
  }
}
