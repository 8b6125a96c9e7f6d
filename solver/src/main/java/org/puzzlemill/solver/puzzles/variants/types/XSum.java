package org.puzzlemill.solver.puzzles.variants.types;

import org.puzzlemill.solver.engine.digits.DigitRules;
import org.puzzlemill.solver.engine.tables.Diagram;
import org.puzzlemill.solver.puzzles.variants.base.SudokuConstraint;
import org.puzzlemill.solver.puzzles.variants.base.SudokuGrid;
import org.puzzlemill.solver.puzzles.views.FilledDigits;

/** The first X digits of its line add up to its number, where X is the first of them. */
public final class XSum extends OutsideClue {
  public static final XSum TYPE = new XSum();

  private XSum() {
    super("xsum", "X-sum");
  }

  @Override
  public void state(SudokuConstraint it, SudokuGrid grid, DigitRules rules) {
    rules.table(it.cells(), new Counting(it.number(), grid.size()));
  }

  @Override
  public boolean holds(SudokuConstraint it, SudokuGrid grid, FilledDigits digits) {
    return digits.sum(it.slice(0, digits.at(it.first()))) == it.number();
  }

  @Override
  public String text(SudokuConstraint it, SudokuGrid grid) {
    return ".XSum" + bothEnds(it, grid);
  }

  /**
   * The state is 1 once X digits have been read. Until then it has their sum, above that X, and
   * above that the digits so far.
   */
  private record Counting(int total, int size) implements Diagram.Reader {
    @Override
    public long next(long state, int place, int digit) {
      if (state == 1) {
        return state;
      }
      long bit = size <= FEW_DIGITS ? 1L << (16 + digit) : 0;
      long next = (place == 0 ? digit << 8 : state) + bit + digit;
      long sum = next & 0xFF;
      boolean isLast = place + 1 == (next >> 8 & 0xFF);
      return (state & bit) != 0 || sum > total || (isLast && sum < total)
          ? Diagram.DEAD
          : isLast ? 1 : next;
    }
  }
}
