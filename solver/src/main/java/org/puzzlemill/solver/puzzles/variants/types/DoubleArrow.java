package org.puzzlemill.solver.puzzles.variants.types;

import org.puzzlemill.solver.core.BadInputException;
import org.puzzlemill.solver.engine.digits.DigitRules;
import org.puzzlemill.solver.puzzles.picture.Picture;
import org.puzzlemill.solver.puzzles.variants.base.ConstraintType;
import org.puzzlemill.solver.puzzles.variants.base.SudokuConstraint;
import org.puzzlemill.solver.puzzles.variants.base.SudokuGrid;
import org.puzzlemill.solver.puzzles.views.FilledDigits;

/** Its two ends have the sum of its inner cells. */
public final class DoubleArrow extends ConstraintType {
  public static final DoubleArrow TYPE = new DoubleArrow();

  private DoubleArrow() {
    super("doublearrow", "double arrow");
  }

  @Override
  public void state(SudokuConstraint it, SudokuGrid grid, DigitRules rules) {
    rules.equalSums(new int[] {it.first(), it.last()}, it.inner());
  }

  @Override
  public boolean holds(SudokuConstraint it, SudokuGrid grid, FilledDigits digits) {
    return digits.sum(it.cells()) == 2 * digits.sum(it.first(), it.last());
  }

  @Override
  public void draw(SudokuConstraint it, SudokuGrid grid, Picture picture) {
    drawLine(it, picture);
    picture.ornaments().circle("bulb", 16, it.first());
    picture.ornaments().circle("bulb", 16, it.last());
  }

  @Override
  public String text(SudokuConstraint it, SudokuGrid grid) {
    return ".DoubleArrow" + grid.ids(it.cells());
  }

  @Override
  public SudokuConstraint tidied(SudokuConstraint it, SudokuGrid grid) {
    if (it.cells().length == 2) {
      throw new BadInputException("a double arrow needs a cell between its ends");
    }
    return it.fromLesserEnd();
  }
}
