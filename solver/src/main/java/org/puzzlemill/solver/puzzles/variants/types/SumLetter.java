package org.puzzlemill.solver.puzzles.variants.types;

import java.util.stream.Stream;
import org.puzzlemill.solver.engine.digits.DigitRules;
import org.puzzlemill.solver.puzzles.picture.Picture;
import org.puzzlemill.solver.puzzles.variants.base.ConstraintType;
import org.puzzlemill.solver.puzzles.variants.base.SudokuConstraint;
import org.puzzlemill.solver.puzzles.variants.base.SudokuGrid;
import org.puzzlemill.solver.puzzles.views.FilledDigits;

/** Two neighbours add up to its number: 10 for an X, and 5 for a V. */
public final class SumLetter extends ConstraintType {
  public static final SumLetter TYPE = new SumLetter();

  private SumLetter() {
    super("xv", "letter");
  }

  @Override
  public void state(SudokuConstraint it, SudokuGrid grid, DigitRules rules) {
    rules.successive(it.cells(), rules.relation((a, b) -> a + b == it.number()));
  }

  @Override
  public boolean holds(SudokuConstraint it, SudokuGrid grid, FilledDigits digits) {
    return digits.sum(it.cells()) == it.number();
  }

  @Override
  public void draw(SudokuConstraint it, SudokuGrid grid, Picture picture) {
    picture.ornaments().sign("letter", 13, letter(it), it.cells());
  }

  @Override
  public String text(SudokuConstraint it, SudokuGrid grid) {
    return "." + letter(it) + grid.ids(it.cells());
  }

  @Override
  public Stream<SudokuConstraint> retyped(SudokuConstraint it, SudokuGrid grid) {
    return Stream.of(on(it.cells(), 15 - it.number()));
  }

  private static String letter(SudokuConstraint it) {
    return it.number() == 10 ? "X" : "V";
  }

  @Override
  public SudokuConstraint tidied(SudokuConstraint it, SudokuGrid grid) {
    return grid.areNeighbours(it.first(), it.last())
        ? it.fromLesserEnd()
        : GeneralSum.plain(it.cells(), it.number());
  }

  @Override
  public String nameOf(SudokuConstraint it, SudokuGrid grid) {
    return "the "
        + letter(it)
        + " between "
        + grid.lattice().name(it.first())
        + " and "
        + grid.lattice().name(it.last());
  }
}
