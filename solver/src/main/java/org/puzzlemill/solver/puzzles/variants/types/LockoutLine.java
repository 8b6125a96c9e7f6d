package org.puzzlemill.solver.puzzles.variants.types;

import java.util.stream.IntStream;
import org.puzzlemill.solver.core.BadInputException;
import org.puzzlemill.solver.engine.digits.DigitRules;
import org.puzzlemill.solver.puzzles.picture.Picture;
import org.puzzlemill.solver.puzzles.variants.base.ConstraintType;
import org.puzzlemill.solver.puzzles.variants.base.SudokuConstraint;
import org.puzzlemill.solver.puzzles.variants.base.SudokuGrid;
import org.puzzlemill.solver.puzzles.views.FilledDigits;

/** Its ends differ by at least its number, and its inner digits lie outside their range. */
public final class LockoutLine extends ConstraintType {
  public static final LockoutLine TYPE = new LockoutLine();

  private LockoutLine() {
    super("lockout", "lockout line");
  }

  @Override
  public void state(SudokuConstraint it, SudokuGrid grid, DigitRules rules) {
    Bounded.state(it, new Bounded(false, it.number()), rules);
  }

  @Override
  public boolean holds(SudokuConstraint it, SudokuGrid grid, FilledDigits digits) {
    int one = digits.at(it.first());
    int other = digits.at(it.last());
    return Math.abs(one - other) >= it.number()
        && IntStream.of(it.inner())
            .allMatch(cell -> (digits.at(cell) - one) * (digits.at(cell) - other) > 0);
  }

  @Override
  public void draw(SudokuConstraint it, SudokuGrid grid, Picture picture) {
    drawLine(it, picture);
    picture.ornaments().diamond("bulb", it.first());
    picture.ornaments().diamond("bulb", it.last());
  }

  @Override
  public String text(SudokuConstraint it, SudokuGrid grid) {
    return ".Lockout~" + it.number() + grid.ids(it.cells());
  }

  @Override
  public SudokuConstraint tidied(SudokuConstraint it, SudokuGrid grid) {
    if (it.number() < 1) {
      throw new BadInputException("the ends of a lockout line must differ by at least 1");
    }
    return it.fromLesserEnd();
  }
}
