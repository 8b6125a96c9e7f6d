package org.puzzlemill.solver.puzzles.variants.types;

import java.util.stream.IntStream;
import org.puzzlemill.solver.engine.digits.DigitRules;
import org.puzzlemill.solver.engine.tables.Diagram;
import org.puzzlemill.solver.puzzles.variants.base.SudokuConstraint;

/**
 * Reads a line's two ends, which are at least a gap apart, and then digits that lie within their
 * range, or beyond it.
 */
record Bounded(boolean isWithin, int gap) implements Diagram.Reader {
  /** A line that meets one of its ends again cannot keep either rule. */
  static void state(SudokuConstraint line, Bounded rule, DigitRules rules) {
    int[] cells =
        IntStream.concat(
                IntStream.of(line.first(), line.last()), IntStream.of(line.inner()).distinct())
            .toArray();
    if (IntStream.of(cells).distinct().count() < cells.length) {
      rules.require(false);
    } else {
      rules.table(cells, rule);
    }
  }

  /** The state has the lesser end, and above that the greater. */
  @Override
  public long next(long state, int place, int digit) {
    if (place < 2) {
      return place == 0
          ? digit
          : Math.abs(digit - state) < gap
              ? Diagram.DEAD
              : Math.max(state, digit) << 6 | Math.min(state, digit);
    }
    long least = state & 63;
    long most = state >> 6;
    return (isWithin ? least < digit && digit < most : digit < least || digit > most)
        ? state
        : Diagram.DEAD;
  }
}
