package org.puzzlemill.solver.puzzles.variants.types;

import org.puzzlemill.solver.engine.digits.DigitRules;
import org.puzzlemill.solver.puzzles.picture.Picture;
import org.puzzlemill.solver.puzzles.variants.base.ConstraintType;
import org.puzzlemill.solver.puzzles.variants.base.SudokuConstraint;
import org.puzzlemill.solver.puzzles.variants.base.SudokuGrid;
import org.puzzlemill.solver.puzzles.views.FilledDigits;

/** Its digits rise from the bulb. */
public final class Thermometer extends ConstraintType {
  public static final Thermometer TYPE = new Thermometer();

  private Thermometer() {
    super("thermometer", "thermometer");
  }

  @Override
  public void state(SudokuConstraint it, SudokuGrid grid, DigitRules rules) {
    rules.successive(it.cells(), rules.relation((a, b) -> a < b));
    rules.different(it.cells());
  }

  @Override
  public boolean holds(SudokuConstraint it, SudokuGrid grid, FilledDigits digits) {
    return everyStep(it.cells(), 1, digits, (before, after) -> after > before);
  }

  @Override
  public void draw(SudokuConstraint it, SudokuGrid grid, Picture picture) {
    picture.ornaments().line("thermometer", it.cells());
    picture.ornaments().circle("grey", 15, it.first());
  }

  @Override
  public String text(SudokuConstraint it, SudokuGrid grid) {
    return ".Thermo" + grid.ids(it.cells());
  }

  @Override
  public SudokuConstraint tidied(SudokuConstraint it, SudokuGrid grid) {
    return it;
  }
}
