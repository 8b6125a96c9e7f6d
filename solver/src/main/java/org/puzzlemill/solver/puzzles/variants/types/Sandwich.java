package org.puzzlemill.solver.puzzles.variants.types;

import java.util.stream.IntStream;
import org.puzzlemill.solver.engine.digits.DigitRules;
import org.puzzlemill.solver.engine.tables.Diagram;
import org.puzzlemill.solver.puzzles.variants.base.SudokuConstraint;
import org.puzzlemill.solver.puzzles.variants.base.SudokuGrid;
import org.puzzlemill.solver.puzzles.views.FilledDigits;

/** The digits between the least and the greatest of its line add up to its number. */
public final class Sandwich extends OutsideClue {
  public static final Sandwich TYPE = new Sandwich();

  private Sandwich() {
    super("sandwichsum", "sandwich sum");
  }

  @Override
  public void state(SudokuConstraint it, SudokuGrid grid, DigitRules rules) {
    rules.table(it.cells(), new Filling(it.number(), grid.size()));
  }

  @Override
  public boolean holds(SudokuConstraint it, SudokuGrid grid, FilledDigits digits) {
    int[] crusts =
        IntStream.range(0, grid.size())
            .filter(
                at -> digits.at(it.cells()[at]) == 1 || digits.at(it.cells()[at]) == grid.size())
            .toArray();
    return crusts.length == 2 && digits.sum(it.slice(crusts[0] + 1, crusts[1])) == it.number();
  }

  @Override
  public String text(SudokuConstraint it, SudokuGrid grid) {
    return ".Sandwich~" + it.number() + lineId(it, grid);
  }

  /**
   * The state is 0 before the first crust, and 1 after the second. Between them it has the sum, and
   * above that the digits so far.
   */
  private record Filling(int total, int size) implements Diagram.Reader {
    @Override
    public long next(long state, int place, int digit) {
      boolean isCrust = digit == 1 || digit == size;
      long bit = isCrust || size <= FEW_DIGITS ? 1L << (8 + digit) : 0;
      long sum = state & 0xFF;
      long next;
      if (state <= 1) {
        next = !isCrust ? state : state == 0 ? bit : Diagram.DEAD;
      } else if (isCrust) {
        next = (state & bit) == 0 && sum == total ? 1 : Diagram.DEAD;
      } else {
        next = (state & bit) == 0 && sum + digit <= total ? state + bit + digit : Diagram.DEAD;
      }
      return place < size - 1 || next == 1 ? next : Diagram.DEAD;
    }
  }

  @Override
  public SudokuConstraint tidied(SudokuConstraint it, SudokuGrid grid) {
    return it.fromLesserEnd();
  }
}
