package org.puzzlemill.solver.puzzles.variants.types;

import java.util.stream.IntStream;
import org.puzzlemill.solver.engine.digits.DigitRelation;
import org.puzzlemill.solver.engine.digits.DigitRules;
import org.puzzlemill.solver.puzzles.picture.Picture;
import org.puzzlemill.solver.puzzles.variants.base.ConstraintType;
import org.puzzlemill.solver.puzzles.variants.base.SudokuConstraint;
import org.puzzlemill.solver.puzzles.variants.base.SudokuGrid;
import org.puzzlemill.solver.puzzles.views.FilledDigits;

/** Its digits are the same from both ends. */
public final class Palindrome extends ConstraintType {
  public static final Palindrome TYPE = new Palindrome();

  private Palindrome() {
    super("palindrome", "palindrome");
  }

  @Override
  public void state(SudokuConstraint it, SudokuGrid grid, DigitRules rules) {
    DigitRelation equal = rules.relation((a, b) -> a == b);
    for (int front = 0, back = it.cells().length - 1; front < back; front++, back--) {
      rules.pair(it.cells()[front], it.cells()[back], equal);
    }
  }

  @Override
  public boolean holds(SudokuConstraint it, SudokuGrid grid, FilledDigits digits) {
    int[] cells = it.cells();
    return IntStream.range(0, cells.length)
        .allMatch(at -> digits.at(cells[at]) == digits.at(cells[cells.length - 1 - at]));
  }

  @Override
  public void draw(SudokuConstraint it, SudokuGrid grid, Picture picture) {
    drawLine(it, picture);
  }

  @Override
  public String text(SudokuConstraint it, SudokuGrid grid) {
    return ".Palindrome" + grid.ids(it.cells());
  }

  @Override
  public boolean allowsRenaming() {
    return true;
  }
}
