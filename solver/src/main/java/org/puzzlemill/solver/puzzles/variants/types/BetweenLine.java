package org.puzzlemill.solver.puzzles.variants.types;

import java.util.stream.IntStream;
import org.puzzlemill.solver.engine.digits.DigitRules;
import org.puzzlemill.solver.puzzles.picture.Picture;
import org.puzzlemill.solver.puzzles.variants.base.ConstraintType;
import org.puzzlemill.solver.puzzles.variants.base.SudokuConstraint;
import org.puzzlemill.solver.puzzles.variants.base.SudokuGrid;
import org.puzzlemill.solver.puzzles.views.FilledDigits;

/** Its inner digits are strictly between those at its ends. */
public final class BetweenLine extends ConstraintType {
  public static final BetweenLine TYPE = new BetweenLine();

  private BetweenLine() {
    super("betweenline", "between line");
  }

  @Override
  public void state(SudokuConstraint it, SudokuGrid grid, DigitRules rules) {
    Bounded.state(it, new Bounded(true, 0), rules);
  }

  @Override
  public boolean holds(SudokuConstraint it, SudokuGrid grid, FilledDigits digits) {
    return IntStream.of(it.inner())
        .allMatch(
            cell ->
                (digits.at(cell) - digits.at(it.first())) * (digits.at(cell) - digits.at(it.last()))
                    < 0);
  }

  @Override
  public void draw(SudokuConstraint it, SudokuGrid grid, Picture picture) {
    drawLine(it, picture);
    picture.ornaments().circle("bulb", 16, it.first());
    picture.ornaments().circle("bulb", 16, it.last());
  }

  @Override
  public String text(SudokuConstraint it, SudokuGrid grid) {
    return ".Between" + grid.ids(it.cells());
  }

  @Override
  public boolean isIdle(SudokuConstraint it) {
    return it.cells().length < 3;
  }
}
