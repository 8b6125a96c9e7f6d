package org.puzzlemill.solver.shikaku;

import org.puzzlemill.solver.core.Internal;
import org.puzzlemill.solver.core.Kind;
import org.puzzlemill.solver.model.Model;
import org.puzzlemill.solver.pencil.PencilGenre;

/** The board is cut into rectangles, each of which holds one clue: its area. */
@Internal
public final class ShikakuGenre extends PencilGenre<Shikaku> {

  public ShikakuGenre() {
    super(Kind.SHIKAKU, Shikaku.class, Shikaku::new, "sikaku");
  }

  @Override
  protected void state(Shikaku puzzle, Model model) {
    boolean totalsAgree =
        puzzle.tellsAll() ? puzzle.total() == puzzle.cells() : puzzle.total() < puzzle.cells();
    model.demand(totalsAgree);
    if (totalsAgree) {
      new Rectangles(puzzle, model).state();
    }
  }

  @Override
  protected double costOfAPlace() {
    return 0.35;
  }
}
