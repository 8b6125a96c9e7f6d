package org.puzzlemill.solver.puzzles.variants.types;

import java.util.List;
import java.util.stream.IntStream;
import org.puzzlemill.solver.core.BadInputException;
import org.puzzlemill.solver.engine.digits.DigitRelation;
import org.puzzlemill.solver.engine.digits.DigitRules;
import org.puzzlemill.solver.puzzles.picture.Picture;
import org.puzzlemill.solver.puzzles.variants.base.ConstraintType;
import org.puzzlemill.solver.puzzles.variants.base.PairText;
import org.puzzlemill.solver.puzzles.variants.base.SudokuConstraint;
import org.puzzlemill.solver.puzzles.variants.base.SudokuGrid;
import org.puzzlemill.solver.puzzles.views.FilledDigits;

/**
 * A rule of the setter's own on two digits. Its numbers are, by the first digit, the second ones
 * that it allows.
 */
public final class GeneralPair extends ConstraintType {
  /** For each cell and the next. */
  public static final GeneralPair SUCCESSIVE = new GeneralPair("pair", "own rule on neighbours");

  /** For each cell and every later one. */
  public static final GeneralPair PAIRWISE = new GeneralPair("pairx", "own rule on all pairs");

  private GeneralPair(String label, String noun) {
    super(label, noun);
  }

  private static DigitRelation.Test test(SudokuConstraint it) {
    return (a, b) -> (it.numbers()[a - 1] >> (b - 1) & 1) == 1;
  }

  private static boolean isSymmetric(SudokuConstraint it) {
    int size = it.numbers().length;
    return IntStream.range(0, size * size)
        .allMatch(
            at ->
                test(it).allows(at / size + 1, at % size + 1)
                    == test(it).allows(at % size + 1, at / size + 1));
  }

  @Override
  public void state(SudokuConstraint it, SudokuGrid grid, DigitRules rules) {
    if (equals(PAIRWISE)) {
      rules.pairwise(it.cells(), rules.relation(test(it)));
    } else {
      rules.successive(it.cells(), rules.relation(test(it)));
    }
  }

  @Override
  public boolean holds(SudokuConstraint it, SudokuGrid grid, FilledDigits digits) {
    return IntStream.range(1, equals(PAIRWISE) ? it.cells().length : 2)
        .allMatch(
            step ->
                everyStep(
                    it.cells(), step, digits, (a, b) -> (it.numbers()[a - 1] & 1 << (b - 1)) != 0));
  }

  @Override
  public void draw(SudokuConstraint it, SudokuGrid grid, Picture picture) {
    drawLine(it, picture);
    if (!isSymmetric(it)) {
      picture.ornaments().circle("white", 3, it.first());
    }
  }

  @Override
  public String text(SudokuConstraint it, SudokuGrid grid) {
    return new PairText(it, grid)
        .item(equals(PAIRWISE) ? "PairX" : "Pair", test(it), "", List.of(it.cells()));
  }

  @Override
  public String caption(SudokuConstraint it, SudokuGrid grid) {
    return noun() + namesOfCells(it, grid);
  }

  @Override
  public SudokuConstraint tidied(SudokuConstraint it, SudokuGrid grid) {
    if (equals(PAIRWISE) && !isSymmetric(it)) {
      throw new BadInputException("the table of a PairX must be symmetric");
    }
    return isSymmetric(it) ? it.fromLesserEnd() : it;
  }
}
