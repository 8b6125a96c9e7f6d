package org.puzzlemill.solver.puzzles.variants.types;

import java.util.stream.IntStream;
import org.puzzlemill.solver.core.BadInputException;
import org.puzzlemill.solver.engine.digits.DigitRelation;
import org.puzzlemill.solver.engine.digits.DigitRules;
import org.puzzlemill.solver.puzzles.picture.Picture;
import org.puzzlemill.solver.puzzles.variants.base.ConstraintType;
import org.puzzlemill.solver.puzzles.variants.base.SudokuConstraint;
import org.puzzlemill.solver.puzzles.variants.base.SudokuGrid;
import org.puzzlemill.solver.puzzles.views.FilledDigits;

/** Any successive cells, as many as its number, differ modulo that number. */
public final class ModularLine extends ConstraintType {
  public static final ModularLine TYPE = new ModularLine();

  private ModularLine() {
    super("modularline", "modular line");
  }

  @Override
  public void state(SudokuConstraint it, SudokuGrid grid, DigitRules rules) {
    DigitRelation apart = rules.relation((a, b) -> (a - b) % it.number() != 0);
    DigitRelation alike = rules.relation((a, b) -> !apart.allows(a, b));
    int[] cells = it.cells();
    for (int second = 1; second < cells.length; second++) {
      for (int gap = 1; gap <= Math.min(second, it.number()); gap++) {
        rules.pair(cells[second - gap], cells[second], gap == it.number() ? alike : apart);
      }
    }
  }

  @Override
  public boolean holds(SudokuConstraint it, SudokuGrid grid, FilledDigits digits) {
    return IntStream.range(1, Math.min(it.number(), it.cells().length))
        .allMatch(
            step ->
                everyStep(it.cells(), step, digits, (a, b) -> a % it.number() != b % it.number()));
  }

  @Override
  public void draw(SudokuConstraint it, SudokuGrid grid, Picture picture) {
    picture.ornaments().line(label(), it.cells());
    picture.ornaments().key(label(), "different modulo " + it.number());
  }

  @Override
  public String text(SudokuConstraint it, SudokuGrid grid) {
    return ".Modular~" + it.number() + grid.ids(it.cells());
  }

  @Override
  public SudokuConstraint tidied(SudokuConstraint it, SudokuGrid grid) {
    if (it.number() < 1) {
      throw new BadInputException("a modular line needs a modulus of at least 1");
    }
    return it.fromLesserEnd();
  }
}
