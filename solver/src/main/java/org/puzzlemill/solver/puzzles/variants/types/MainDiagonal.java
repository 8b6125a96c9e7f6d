package org.puzzlemill.solver.puzzles.variants.types;

import org.puzzlemill.solver.engine.digits.DigitRules;
import org.puzzlemill.solver.puzzles.picture.Picture;
import org.puzzlemill.solver.puzzles.variants.base.ConstraintType;
import org.puzzlemill.solver.puzzles.variants.base.SudokuConstraint;
import org.puzzlemill.solver.puzzles.variants.base.SudokuGrid;
import org.puzzlemill.solver.puzzles.views.FilledDigits;

/** No digit repeats on a diagonal from corner to corner, which its cells are. */
public final class MainDiagonal extends ConstraintType {
  public static final MainDiagonal TYPE = new MainDiagonal();

  private MainDiagonal() {
    super("diagonal", "diagonal");
  }

  @Override
  public void state(SudokuConstraint it, SudokuGrid grid, DigitRules rules) {
    rules.different(it.cells());
  }

  @Override
  public boolean holds(SudokuConstraint it, SudokuGrid grid, FilledDigits digits) {
    return digits.differ(it.cells());
  }

  @Override
  public void draw(SudokuConstraint it, SudokuGrid grid, Picture picture) {
    picture.ornaments().line(label(), it.first(), it.last());
  }

  @Override
  public String text(SudokuConstraint it, SudokuGrid grid) {
    return it.first() == 0 ? ".Diagonal~-1" : ".Diagonal~1";
  }

  public static SudokuConstraint of(SudokuGrid grid, boolean rises) {
    return TYPE.on(rises ? grid.line(grid.size() - 1, -1, 1) : grid.line(0, 1, 1));
  }

  @Override
  public boolean allowsRenaming() {
    return true;
  }
}
