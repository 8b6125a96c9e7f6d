package org.puzzlemill.solver.puzzles.variants.types;

import java.util.List;
import java.util.stream.IntStream;
import org.puzzlemill.solver.engine.digits.DigitRelation;
import org.puzzlemill.solver.engine.digits.DigitRules;
import org.puzzlemill.solver.puzzles.picture.Picture;
import org.puzzlemill.solver.puzzles.variants.base.ConstraintType;
import org.puzzlemill.solver.puzzles.variants.base.PairText;
import org.puzzlemill.solver.puzzles.variants.base.SudokuConstraint;
import org.puzzlemill.solver.puzzles.variants.base.SudokuGrid;
import org.puzzlemill.solver.puzzles.views.FilledDigits;

/** No two of its digits are equal or consecutive. */
public final class Nabner extends ConstraintType {
  public static final Nabner TYPE = new Nabner();
  private static final DigitRelation.Test TEST = (a, b) -> Math.abs(a - b) > 1;

  private Nabner() {
    super("nabner", "nabner line");
  }

  @Override
  public void state(SudokuConstraint it, SudokuGrid grid, DigitRules rules) {
    rules.pairwise(it.cells(), rules.relation(TEST));
  }

  @Override
  public boolean holds(SudokuConstraint it, SudokuGrid grid, FilledDigits digits) {
    int[] sorted = IntStream.of(it.cells()).map(digits::at).sorted().toArray();
    return IntStream.range(1, sorted.length).allMatch(at -> sorted[at] > sorted[at - 1] + 1);
  }

  @Override
  public void draw(SudokuConstraint it, SudokuGrid grid, Picture picture) {
    drawLine(it, picture);
  }

  @Override
  public String text(SudokuConstraint it, SudokuGrid grid) {
    return new PairText(it, grid).pairwise(TEST, List.of(it.cells()));
  }

  @Override
  public SudokuConstraint tidied(SudokuConstraint it, SudokuGrid grid) {
    return it.withCells(it.distinct()).fromLesserEnd();
  }
}
