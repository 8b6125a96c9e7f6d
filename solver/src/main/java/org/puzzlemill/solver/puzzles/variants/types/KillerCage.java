package org.puzzlemill.solver.puzzles.variants.types;

import java.util.stream.Stream;
import org.puzzlemill.solver.engine.digits.DigitRules;
import org.puzzlemill.solver.puzzles.picture.Form;
import org.puzzlemill.solver.puzzles.picture.Picture;
import org.puzzlemill.solver.puzzles.variants.base.PlacedType;
import org.puzzlemill.solver.puzzles.variants.base.SudokuConstraint;
import org.puzzlemill.solver.puzzles.variants.base.SudokuGrid;
import org.puzzlemill.solver.puzzles.views.FilledDigits;

/** Its cells differ, and add up to its number unless that is 0. */
public final class KillerCage extends PlacedType {
  public static final KillerCage TYPE = new KillerCage();

  private KillerCage() {
    super("killercage", "cage");
  }

  @Override
  public void state(SudokuConstraint it, SudokuGrid grid, DigitRules rules) {
    if (it.number() == 0) {
      rules.different(it.cells());
    } else {
      rules.cage(it.cells(), it.number());
    }
  }

  @Override
  public boolean holds(SudokuConstraint it, SudokuGrid grid, FilledDigits digits) {
    return digits.differ(it.cells()) && (it.number() == 0 || digits.sum(it.cells()) == it.number());
  }

  @Override
  public void draw(SudokuConstraint it, SudokuGrid grid, Picture picture) {
    picture.add(Form.CAGE, "", it.cells());
    if (it.number() != 0) {
      picture.add(Form.NOTE, Integer.toString(it.number()), it.first());
    }
  }

  @Override
  public String text(SudokuConstraint it, SudokuGrid grid) {
    return ".Cage~" + it.number() + grid.ids(it.cells());
  }

  @Override
  public SudokuConstraint tidied(SudokuConstraint it, SudokuGrid grid) {
    return it.asSet();
  }

  @Override
  public Stream<SudokuConstraint> retyped(SudokuConstraint it, SudokuGrid grid) {
    return renumbered(it, 1, it.cells().length * grid.size());
  }

  @Override
  public boolean isIdle(SudokuConstraint it) {
    return it.cells().length == 0;
  }
}
