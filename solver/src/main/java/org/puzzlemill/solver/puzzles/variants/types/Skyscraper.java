package org.puzzlemill.solver.puzzles.variants.types;

import java.util.stream.IntStream;
import org.puzzlemill.solver.engine.digits.DigitRules;
import org.puzzlemill.solver.engine.tables.Diagram;
import org.puzzlemill.solver.puzzles.variants.base.SudokuConstraint;
import org.puzzlemill.solver.puzzles.variants.base.SudokuGrid;
import org.puzzlemill.solver.puzzles.views.FilledDigits;

/** As many digits of its line as its number are greater than all before them. */
public final class Skyscraper extends OutsideClue {
  public static final Skyscraper TYPE = new Skyscraper();

  private Skyscraper() {
    super("skyscraper", "skyscraper count");
  }

  @Override
  public void state(SudokuConstraint it, SudokuGrid grid, DigitRules rules) {
    rules.table(it.cells(), new Seen(it.number(), grid.size()));
  }

  @Override
  public boolean holds(SudokuConstraint it, SudokuGrid grid, FilledDigits digits) {
    return IntStream.range(0, grid.size())
            .filter(
                at ->
                    IntStream.of(it.slice(0, at))
                        .allMatch(cell -> digits.at(cell) < digits.at(it.cells()[at])))
            .count()
        == it.number();
  }

  @Override
  public String text(SudokuConstraint it, SudokuGrid grid) {
    return ".Skyscraper" + bothEnds(it, grid);
  }

  /** The state has the greatest digit so far, and above that how many have been seen. */
  public record Seen(int total, int size) implements Diagram.Reader {
    @Override
    public long next(long state, int place, int digit) {
      long greatest = Math.max(state & 63, digit);
      long seen = (state >> 6) + (digit > (state & 63) ? 1 : 0);
      boolean fits =
          digit != (state & 63)
              && greatest > place
              && (greatest == size ? seen == total : seen < total);
      return fits ? seen << 6 | greatest : Diagram.DEAD;
    }
  }
}
