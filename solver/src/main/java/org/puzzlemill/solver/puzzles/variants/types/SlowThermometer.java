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

/** Its digits never fall from the bulb. */
public final class SlowThermometer extends ConstraintType {
  public static final SlowThermometer TYPE = new SlowThermometer();
  private static final DigitRelation.Test TEST = (a, b) -> a <= b;

  private SlowThermometer() {
    super("slowthermometer", "slow thermometer");
  }

  @Override
  public void state(SudokuConstraint it, SudokuGrid grid, DigitRules rules) {
    rules.successive(it.cells(), rules.relation(TEST));
  }

  @Override
  public boolean holds(SudokuConstraint it, SudokuGrid grid, FilledDigits digits) {
    return everyStep(it.cells(), 1, digits, (before, after) -> after >= before);
  }

  @Override
  public void draw(SudokuConstraint it, SudokuGrid grid, Picture picture) {
    drawLine(it, picture);
    picture.ornaments().circle("slow", 15, it.first());
  }

  @Override
  public String text(SudokuConstraint it, SudokuGrid grid) {
    return new PairText(it, grid).successive(TEST, List.of(it.cells()));
  }

  @Override
  public SudokuConstraint tidied(SudokuConstraint it, SudokuGrid grid) {
    return it;
  }
}
