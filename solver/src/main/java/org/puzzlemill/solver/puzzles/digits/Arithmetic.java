package org.puzzlemill.solver.puzzles.digits;

import org.puzzlemill.solver.engine.tables.Diagram;

/**
 * Reads the digits that give a cage's clue. A clue without an operation may have any.
 *
 * <pre>
 * state:  | product so far, or 0 once it cannot be the clue | sum so far, or 0 likewise: 13 bits |
 * </pre>
 *
 * A small cage keeps its digits instead, four bits each, so that those in one line can differ.
 */
final class Arithmetic implements Diagram.Reader {
  private static final int SMALL = 4;
  private static final int SUM_BITS = 13;

  private final int[] cells;
  private final int size;
  private final long target;
  private final String operations;

  Arithmetic(int[] cells, CageClues.Target clue, int size) {
    this.cells = cells;
    this.size = size;
    operations = clue.operation().isEmpty() ? "+-x/" : clue.operation();
    target = clue.number();
  }

  @Override
  public long next(long state, int place, int digit) {
    if (cells.length > SMALL) {
      return count(state, place, digit);
    }
    int value = digit - 1;
    long digits = state | (long) value << (4 * place);
    long counted = 0;
    for (int earlier = 0; earlier <= place; earlier++) {
      int other = (int) (digits >> (4 * earlier)) & 15;
      boolean isInLine =
          cells[earlier] / size == cells[place] / size
              || cells[earlier] % size == cells[place] % size;
      if (earlier < place && other == value && isInLine) {
        return Diagram.DEAD;
      }
      counted = counted == Diagram.DEAD ? counted : count(counted, earlier, other + 1);
    }
    boolean fitsAsPair = cells.length == 2 && (place == 0 || isPair((int) state + 1, digit));
    return counted != Diagram.DEAD || fitsAsPair ? digits : Diagram.DEAD;
  }

  private boolean isPair(int a, int b) {
    return (operations.contains("-") && Math.abs(a - b) == target)
        || (operations.contains("/") && (a == b * target || b == a * target));
  }

  private long count(long state, int place, int digit) {
    int left = cells.length - 1 - place;
    long sum = state & ((1 << SUM_BITS) - 1);
    long product = state >> SUM_BITS;
    sum = place == 0 ? (operations.contains("+") ? digit : 0) : sum == 0 ? 0 : sum + digit;
    product = place == 0 ? (operations.contains("x") ? digit : 0) : product * digit;
    sum = sum + left <= target && sum + (long) left * size >= target ? sum : 0;
    product = product > 0 && target % product == 0 && (left > 0 || product == target) ? product : 0;
    return sum == 0 && product == 0 ? Diagram.DEAD : product << SUM_BITS | sum;
  }
}
