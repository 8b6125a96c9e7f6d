package org.puzzlemill.solver.puzzles.variants.types;

import org.puzzlemill.solver.engine.digits.DigitRules;
import org.puzzlemill.solver.puzzles.picture.Picture;
import org.puzzlemill.solver.puzzles.variants.base.ConstraintType;
import org.puzzlemill.solver.puzzles.variants.base.SudokuConstraint;
import org.puzzlemill.solver.puzzles.variants.base.SudokuGrid;
import org.puzzlemill.solver.puzzles.views.FilledDigits;

/** The first of two neighbours has the greater digit. */
public final class GreaterThan extends ConstraintType {
  public static final GreaterThan TYPE = new GreaterThan();

  private GreaterThan() {
    super("greaterthan", "greater-than sign");
  }

  @Override
  public void state(SudokuConstraint it, SudokuGrid grid, DigitRules rules) {
    rules.successive(it.cells(), rules.relation((a, b) -> a > b));
  }

  @Override
  public boolean holds(SudokuConstraint it, SudokuGrid grid, FilledDigits digits) {
    return digits.at(it.last()) < digits.at(it.first());
  }

  @Override
  public void draw(SudokuConstraint it, SudokuGrid grid, Picture picture) {
    drawSign(it.first(), it.last(), grid, picture);
  }

  static void drawSign(int greater, int lesser, SudokuGrid grid, Picture picture) {
    int sign = (grid.row(greater) == grid.row(lesser) ? 0 : 2) + (lesser < greater ? 0 : 1);
    picture.ornaments().sign("letter", 13, "<>∧∨".substring(sign, sign + 1), greater, lesser);
  }

  @Override
  public String text(SudokuConstraint it, SudokuGrid grid) {
    return ".GreaterThan" + grid.ids(it.cells());
  }

  @Override
  public SudokuConstraint tidied(SudokuConstraint it, SudokuGrid grid) {
    return it;
  }
}
