package org.puzzlemill.solver.audits.canonical;

import java.util.Arrays;
import org.puzzlemill.solver.sudoku.Sudoku;

/**
 * The least of a 9×9's or 4×4's lines under all symmetries, with digits renamed in the order of
 * their appearance and a blank before any digit.
 *
 * <p>It is built row by row, keeping only the arrangements that tie so far. Columns that have been
 * blank so far are not yet told apart: they lead their stack in any order, and stacks of such lead
 * the board. Of lines that are equal, only the first is tried. An arrangement is two longs:
 *
 * <pre>
 *   order   | transposed: 1 bit | rows used: 9 | by stack, its blank columns: 2 | by place, its column: 4 |
 *   names   | how many: 4 bits | by digit, its name: 4 |
 * </pre>
 */
final class RowMinimal {
  private static final int BLANKS = 36;
  private static final int USED = 42;
  private static final int TRANSPOSED = 51;
  private static final int NAMED = 40;

  private final int side;
  private final int size;

  // By orientation and line: its digits, with the first lowest; and the first line that equals it.
  private final long[][] lines;
  private final int[][] twins;

  private long[] kept = new long[64];
  private int count;

  /** The least row so far, with its first cell highest. */
  private long best;

  // The row that is being tried, and which of its columns are twins.
  private long digits;
  private int[] columnTwins = {};

  private RowMinimal(Sudoku puzzle) {
    side = puzzle.boxes().rows();
    size = side * side;
    lines = new long[2][size];
    twins = new int[2][size];
    for (int row = 0; row < size; row++) {
      for (int column = 0; column < size; column++) {
        long digit = puzzle.given(row * size + column);
        lines[0][row] |= digit << (4 * column);
        lines[1][column] |= digit << (4 * row);
      }
    }
    for (int way = 0; way < 2; way++) {
      for (int line = 0; line < size; line++) {
        while (lines[way][twins[way][line]] != lines[way][line]) {
          twins[way][line]++;
        }
      }
    }
  }

  static boolean fits(Sudoku puzzle) {
    return !puzzle.hasPencilmarks() && (puzzle.boxes().isClassic() || puzzle.boxes().size() == 4);
  }

  static Sudoku of(Sudoku puzzle) {
    return Sudoku.of(puzzle.boxes(), new RowMinimal(puzzle).cells());
  }

  private byte[] cells() {
    long start = 0x876543210L | ((long) side * 0b010101) << BLANKS;
    long[] ties = {start, 0, start | 1L << TRANSPOSED, 0};
    byte[] cells = new byte[size * size];
    for (int row = 0; row < size; row++) {
      best = Long.MAX_VALUE;
      count = 0;
      for (int at = 0; at < ties.length; at += 2) {
        tryRows(ties[at], ties[at + 1], row % side == 0);
      }
      ties = Arrays.copyOf(kept, count);
      for (int column = 0; column < size; column++) {
        cells[row * size + column] = (byte) nibble(best, size - 1 - column);
      }
    }
    return cells;
  }

  /** The next row is another of the same band, or else any of a new one. */
  private void tryRows(long order, long names, boolean startsBand) {
    int way = (int) (order >> TRANSPOSED);
    int used = (int) (order >> USED) & 511;
    int whole = (1 << side) - 1;
    columnTwins = twins[1 - way];
    for (int band = 0; band < side; band++) {
      int taken = used >> (band * side) & whole;
      if (taken == whole
          || (taken == 0) != startsBand
          || (startsBand && hasEarlierTwin(way, band, used))) {
        continue;
      }
      for (int row = band * side, seen = 0; row < (band + 1) * side; row++) {
        if ((used >> row & 1) == 0 && (seen >> twins[way][row] & 1) == 0) {
          seen |= 1 << twins[way][row];
          digits = lines[way][row];
          chooseStack(0, order | 1L << (USED + row), names, 0);
        }
      }
    }
  }

  private boolean hasEarlierTwin(int way, int band, int used) {
    for (int other = 0; other < band; other++) {
      if ((used >> (other * side) & 1) == 0
          && contents(twins[way], other) == contents(twins[way], band)) {
        return true;
      }
    }
    return false;
  }

  /** Equal for two bands, or two stacks, that have the same lines in any order. */
  private int contents(int[] firstEqual, int band) {
    int contents = 0;
    for (int line = band * side; line < (band + 1) * side; line++) {
      contents += 1 << (2 * firstEqual[line]);
    }
    return contents;
  }

  /**
   * Of the stacks that are still alike, one that is blank again comes first; or else each is tried.
   */
  private void chooseStack(int stack, long order, long names, long row) {
    if (stack == side) {
      keep(order, names, row);
      return;
    }
    int end = stack;
    for (; end < side && blanks(order, end) == side; end++) {
      if (((digits >> (4 * side * origin(order, end))) & ((1 << (4 * side)) - 1)) == 0) {
        chooseStack(stack + 1, swap(order, stack, end, 4 * side), names, row << (4 * side));
        return;
      }
    }
    enter(stack, order, names, row);
    for (int other = stack + 1; other < end; other++) {
      if (contents(columnTwins, origin(order, other))
          != contents(columnTwins, origin(order, stack))) {
        enter(stack, swap(order, stack, other, 4 * side), names, row);
      }
    }
  }

  /** Of the columns that were blank, those that are so again come first. */
  private void enter(int stack, long order, long names, long row) {
    int first = stack * side;
    int end = first + blanks(order, stack);
    int place = first;
    long sorted = order;
    for (int at = first; at < end; at++) {
      if (nibble(digits, nibble(sorted, at)) == 0) {
        sorted = swap(sorted, place++, at, 4);
      }
    }
    sorted -= (long) (end - place) << (BLANKS + 2 * stack);
    chooseColumn(stack, place, end, sorted, names, row << (4 * (place - first)));
  }

  /** Up to an end, the columns may come in any order; after it, theirs is settled. */
  private void chooseColumn(int stack, int place, int end, long order, long names, long row) {
    if (place == (stack + 1) * side) {
      chooseStack(stack + 1, order, names, row);
      return;
    }
    for (int at = place, seen = 0; at == place || at < end; at++) {
      int column = nibble(order, at);
      int digit = nibble(digits, column);
      long more =
          digit == 0 || nibble(names, digit) != 0
              ? names
              : names + (1L << NAMED) + (((names >> NAMED) + 1) << (4 * digit));
      long longer = row << 4 | nibble(more, digit);
      if ((seen >> columnTwins[column] & 1) == 0 && longer <= best >> (4 * (size - 1 - place))) {
        chooseColumn(stack, place + 1, end, swap(order, place, at, 4), more, longer);
      }
      seen |= 1 << columnTwins[column];
    }
  }

  private void keep(long order, long names, long row) {
    if (row <= best) {
      count = row < best ? 0 : count;
      best = row;
      kept = count < kept.length ? kept : Arrays.copyOf(kept, 2 * count);
      kept[count++] = order;
      kept[count++] = names;
    }
  }

  /** The stack of the board that stands at a place. */
  private int origin(long order, int stack) {
    return nibble(order, stack * side) / side;
  }

  private static int blanks(long order, int stack) {
    return (int) (order >> (BLANKS + 2 * stack)) & 3;
  }

  private static int nibble(long nibbles, int index) {
    return (int) (nibbles >> (4 * index)) & 15;
  }

  private static long swap(long fields, int one, int other, int bits) {
    long difference = ((fields >> (one * bits)) ^ (fields >> (other * bits))) & ((1L << bits) - 1);
    return fields ^ (difference << (one * bits)) ^ (difference << (other * bits));
  }
}
