package org.puzzlemill.solver.puzzles.latin;

import java.util.List;
import org.puzzlemill.solver.engine.digits.DigitRules;
import org.puzzlemill.solver.engine.tables.Diagram;

/**
 * Reads a line that has each digit once and is otherwise empty, and perhaps a clue on it. An empty
 * cell has the digit after the last.
 *
 * <pre>
 * state:  | the clue's state | the digits so far: 16 bits |
 * </pre>
 *
 * @param digits at most {@link #MOST_DIGITS}
 */
record SparseLine(int digits, int length, Diagram.Reader clue) implements Diagram.Reader {
  /** A diagram has a node for each set of digits. */
  static final int MOST_DIGITS = 12;

  private static final int BITS = 16;

  /** Accepts any line. */
  record NoClue() implements Diagram.Reader {
    @Override
    public long next(long state, int place, int digit) {
      return 0;
    }
  }

  /** States that each of some lines has every digit once. */
  static void require(List<int[]> lines, int digits, DigitRules rules) {
    for (int[] line : lines) {
      if (line.length == rules.digits()) {
        rules.different(line);
      } else {
        rules.table(line, new SparseLine(digits, line.length, new NoClue()));
      }
    }
  }

  /**
   * The clue's reader does not see the empty cells: it is told each digit, and how many came before
   * it.
   */
  @Override
  public long next(long state, int place, int digit) {
    long used = state & ((1 << BITS) - 1);
    if (digit > digits) {
      return place - Long.bitCount(used) < length - digits ? state : Diagram.DEAD;
    }
    long seen =
        (used >> digit & 1) == 1
            ? Diagram.DEAD
            : clue.next(state >> BITS, Long.bitCount(used), digit);
    return seen == Diagram.DEAD ? seen : seen << BITS | used | 1L << digit;
  }
}
