package org.puzzlemill.solver.puzzles.variants.types;

import java.util.List;
import org.puzzlemill.solver.engine.digits.DigitRelation;
import org.puzzlemill.solver.engine.digits.DigitRules;
import org.puzzlemill.solver.puzzles.picture.Picture;
import org.puzzlemill.solver.puzzles.variants.base.ConstraintType;
import org.puzzlemill.solver.puzzles.variants.base.PairText;
import org.puzzlemill.solver.puzzles.variants.base.SudokuConstraint;
import org.puzzlemill.solver.puzzles.variants.base.SudokuGrid;
import org.puzzlemill.solver.puzzles.views.FilledDigits;

/** Two cells differ by its number. */
public final class WhiteDot extends ConstraintType {
  public static final WhiteDot TYPE = new WhiteDot();

  /** The number of a dot that shows none. */
  public static final int USUAL = 1;

  private WhiteDot() {
    super("difference", "white dot");
  }

  @Override
  public void state(SudokuConstraint it, SudokuGrid grid, DigitRules rules) {
    rules.successive(it.cells(), rules.relation(test(it)));
  }

  @Override
  public boolean holds(SudokuConstraint it, SudokuGrid grid, FilledDigits digits) {
    return everyStep(it.cells(), 1, digits, (a, b) -> Math.abs(a - b) == it.number());
  }

  @Override
  public void draw(SudokuConstraint it, SudokuGrid grid, Picture picture) {
    picture.ornaments().circle("white", 5, it.cells());
    if (it.number() != USUAL) {
      picture.ornaments().sign("on-white", 8, Integer.toString(it.number()), it.cells());
    }
  }

  @Override
  public String text(SudokuConstraint it, SudokuGrid grid) {
    return it.number() == USUAL && grid.areNeighbours(it.first(), it.last())
        ? ".WhiteDot" + grid.ids(it.cells())
        : new PairText(it, grid).successive(test(it), List.of(it.cells()));
  }

  private static DigitRelation.Test test(SudokuConstraint it) {
    return (a, b) -> a == b + it.number() || b == a + it.number();
  }

  @Override
  public String nameOf(SudokuConstraint it, SudokuGrid grid) {
    return "the "
        + noun()
        + " between "
        + grid.lattice().name(it.first())
        + " and "
        + grid.lattice().name(it.last());
  }
}
