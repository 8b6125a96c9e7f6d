package org.puzzlemill.solver.puzzles.variants.types;

import org.puzzlemill.solver.engine.digits.DigitRules;
import org.puzzlemill.solver.puzzles.picture.Picture;
import org.puzzlemill.solver.puzzles.variants.base.ConstraintType;
import org.puzzlemill.solver.puzzles.variants.base.SudokuConstraint;
import org.puzzlemill.solver.puzzles.variants.base.SudokuGrid;
import org.puzzlemill.solver.puzzles.views.FilledDigits;

/** Each of its digits differs from the next by at least its number. */
public final class Whispers extends ConstraintType {
  public static final Whispers TYPE = new Whispers();

  private Whispers() {
    super("whispers", "whisper line");
  }

  @Override
  public void state(SudokuConstraint it, SudokuGrid grid, DigitRules rules) {
    rules.successive(
        it.cells(), rules.relation((a, b) -> a >= b + it.number() || b >= a + it.number()));
  }

  @Override
  public boolean holds(SudokuConstraint it, SudokuGrid grid, FilledDigits digits) {
    return everyStep(it.cells(), 1, digits, (a, b) -> Math.abs(a - b) >= it.number());
  }

  @Override
  public void draw(SudokuConstraint it, SudokuGrid grid, Picture picture) {
    String style = it.number() == (grid.size() + 1) / 2 ? label() : "softer";
    picture.ornaments().line(style, it.cells());
    picture.ornaments().key(style, "whispers, at least " + it.number() + " apart");
  }

  @Override
  public String text(SudokuConstraint it, SudokuGrid grid) {
    return ".Whisper~" + it.number() + grid.ids(it.cells());
  }
}
