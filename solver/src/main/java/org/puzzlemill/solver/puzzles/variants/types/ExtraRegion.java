package org.puzzlemill.solver.puzzles.variants.types;

import java.util.stream.IntStream;
import org.puzzlemill.solver.engine.digits.DigitRules;
import org.puzzlemill.solver.puzzles.picture.Form;
import org.puzzlemill.solver.puzzles.picture.Picture;
import org.puzzlemill.solver.puzzles.variants.base.PlacedType;
import org.puzzlemill.solver.puzzles.variants.base.SudokuConstraint;
import org.puzzlemill.solver.puzzles.variants.base.SudokuGrid;
import org.puzzlemill.solver.puzzles.views.FilledDigits;

/** Its cells differ. */
public final class ExtraRegion extends PlacedType {
  public static final ExtraRegion TYPE = new ExtraRegion();

  private ExtraRegion() {
    super("extraregion", "extra region");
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
    IntStream.of(it.cells()).forEach(cell -> picture.ornaments().square("region", 20, cell));
    picture.add(Form.CAGE, "", it.cells());
  }

  @Override
  public String text(SudokuConstraint it, SudokuGrid grid) {
    return ".AllDifferent" + grid.ids(it.cells());
  }

  @Override
  public SudokuConstraint tidied(SudokuConstraint it, SudokuGrid grid) {
    return it.asSet();
  }

  @Override
  public boolean allowsRenaming() {
    return true;
  }
}
