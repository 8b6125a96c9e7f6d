package org.puzzlemill.solver.puzzles.sudoku.kernel;

import org.puzzlemill.solver.engine.bp.DigitSets;
import org.puzzlemill.solver.puzzles.sudoku.nibbles.Nibbles;

/** 64 lanes in plain longs: the fallback, the fast starter, and the oracle for its vector twin. */
final class PlainLanes extends Lanes {
  private static final int[][][] SETS_WITHOUT = DigitSets.without(9);

  PlainLanes() {
    super(1);
  }

  @Override
  void gatherTriads(int plane) {
    for (int band = 0; band < 3; band++) {
      for (int stack = 0; stack < 3; stack++) {
        int corner = 27 * band + 3 * stack;
        gatherLines(plane, corner, 9, 1, TRIADS + 9 * band + stack);
        gatherLines(plane, corner, 1, 9, TRIADS + 27 + 9 * stack + band);
      }
    }
  }

  private void gatherLines(int plane, int corner, int lineStep, int cellStep, int triad) {
    int second = corner + lineStep;
    int third = second + lineStep;
    long placed0 = any(plane, FIXED, corner, cellStep);
    long placed1 = any(plane, FIXED, second, cellStep);
    long placed2 = any(plane, FIXED, third, cellStep);
    rows[triad] = any(plane, FREE, corner, cellStep) & ~(placed1 | placed2);
    rows[triad + 3] = any(plane, FREE, second, cellStep) & ~(placed0 | placed2);
    rows[triad + 6] = any(plane, FREE, third, cellStep) & ~(placed0 | placed1);
  }

  /** Whether a cell of the triad has the digit and the property. */
  private long any(int plane, int property, int cell, int step) {
    return (rows[plane + cell] & rows[property + cell])
        | (rows[plane + cell + step] & rows[property + cell + step])
        | (rows[plane + cell + 2 * step] & rows[property + cell + 2 * step]);
  }

  @Override
  void propagateBands() {
    for (int top = TRIADS; top < TRIADS + 54; top += 9) {
      propagateLine(top, top + 3, top + 6);
      propagateLine(top + 3, top, top + 6);
      propagateLine(top + 6, top, top + 3);
      rows[ALIVE] &= rows[top] | rows[top + 1] | rows[top + 2];
    }
  }

  private void propagateLine(int line, int p, int q) {
    rows[line] &= (rows[p + 1] & rows[q + 2]) | (rows[p + 2] & rows[q + 1]);
    rows[line + 1] &= (rows[p] & rows[q + 2]) | (rows[p + 2] & rows[q]);
    rows[line + 2] &= (rows[p] & rows[q + 1]) | (rows[p + 1] & rows[q]);
  }

  @Override
  void applyTriads(int plane) {
    for (int band = 0; band < 3; band++) {
      for (int stack = 0; stack < 3; stack++) {
        int corner = 27 * band + 3 * stack;
        int across = TRIADS + 9 * band + stack;
        int down = TRIADS + 27 + 9 * stack + band;
        applyLine(plane, corner, rows[across], rows[across + 3] | rows[across + 6], down);
        applyLine(plane, corner + 9, rows[across + 3], rows[across] | rows[across + 6], down);
        applyLine(plane, corner + 18, rows[across + 6], rows[across] | rows[across + 3], down);
      }
    }
  }

  private void applyLine(int plane, int cell, long line, long otherLines, int down) {
    long left = rows[down];
    long middle = rows[down + 3];
    long right = rows[down + 6];
    applyCell(plane, cell, line & left, otherLines | middle | right);
    applyCell(plane, cell + 1, line & middle, otherLines | left | right);
    applyCell(plane, cell + 2, line & right, otherLines | left | middle);
  }

  private void applyCell(int plane, int cell, long allowed, long elsewhere) {
    long removed = rows[plane + cell] & ~(allowed & rows[FREE + cell]);
    rows[plane + cell] ^= removed;
    rows[CHANGED] |= removed;
    rows[FREE + cell] &= elsewhere;
  }

  @Override
  void propagateCells() {
    long progress = 0;
    for (int cell = 0; cell < 81; cell++) {
      long claimed = ~rows[FREE + cell];
      long once = 0;
      long twice = 0;
      for (int row = 8 * 81 + cell; row >= 0; row -= 81) {
        long candidate = rows[row];
        long again = once & candidate;
        rows[row] = candidate ^ (again & claimed);
        twice |= again;
        once |= candidate;
      }
      long fixed = ~twice | claimed;
      progress |= fixed ^ rows[FIXED + cell];
      rows[FIXED + cell] = fixed;
      rows[FREE + cell] = -1;
      rows[ALIVE] &= once;
    }
    rows[PROGRESS] = progress;
    rows[CHANGED] |= progress;
  }

  /**
   * Forward, marks the sets of digits that the unit's first cells can take between them. Backward,
   * marks the sets that the later cells can complete. A candidate stays if it joins two such sets.
   */
  @Override
  void propagateUnit(int unit) {
    fill(FORWARD, 1024, 0);
    rows[FORWARD] = -1;
    rows[BACKWARD + 511] = -1;
    for (int step = 0; step < 72; step++) {
      walkForward(
          81 * (step % 9) + UNITS[unit][step / 9],
          SETS_WITHOUT[step / 9][step % 9],
          1 << (step % 9));
    }
    for (int step = 80; step >= 0; step--) {
      walkBackward(
          81 * (step % 9) + UNITS[unit][step / 9],
          SETS_WITHOUT[step / 9][step % 9],
          1 << (step % 9));
    }
  }

  private void walkForward(int row, int[] sets, int bit) {
    long candidate = rows[row];
    for (int i = 0; candidate != 0 && i < sets.length; i++) {
      rows[FORWARD + sets[i] + bit] |= rows[FORWARD + sets[i]] & candidate;
    }
  }

  private void walkBackward(int row, int[] sets, int bit) {
    long candidate = rows[row];
    long supported = 0;
    for (int i = 0; candidate != 0 && i < sets.length; i++) {
      long completes = rows[BACKWARD + sets[i] + bit] & candidate;
      rows[BACKWARD + sets[i]] |= completes;
      supported |= rows[FORWARD + sets[i]] & completes;
    }
    rows[row] = supported;
  }

  @Override
  void findSwaps(int[] unit) {
    for (int pair = 0; pair < 81; pair++) {
      long swaps = 0;
      for (int cell : unit) {
        swaps |= rows[KNOWN + 81 * (pair / 9) + cell] & rows[81 * (pair % 9) + cell];
      }
      rows[REACH + pair] = swaps;
    }
  }

  @Override
  void closeSwaps() {
    for (int via = 0; via < 9; via++) {
      for (int from = REACH; from < REACH + 81; from += 9) {
        for (int to = 0; to < 9; to++) {
          rows[from + to] |= rows[from + via] & rows[REACH + 9 * via + to];
        }
      }
    }
  }

  @Override
  void keepCycles(int[] unit) {
    for (int cell : unit) {
      for (int digit = 0; digit < 9; digit++) {
        long leadsBack = 0;
        for (int known = 0; known < 9; known++) {
          leadsBack |= rows[REACH + 9 * digit + known] & rows[KNOWN + 81 * known + cell];
        }
        rows[81 * digit + cell] &= leadsBack;
      }
    }
  }

  @Override
  void swapWide(int firstRow) {
    swap(firstRow, 32, 0x00000000FFFFFFFFL);
    swap(firstRow, 16, 0x0000FFFF0000FFFFL);
    swap(firstRow, 8, 0x00FF00FF00FF00FFL);
  }

  @Override
  void swapNarrow(int firstRow) {
    swap(firstRow, 4, 0x0F0F0F0F0F0F0F0FL);
    swap(firstRow, 2, 0x3333333333333333L);
    swap(firstRow, 1, 0x5555555555555555L);
  }

  private void swap(int firstRow, int step, long mask) {
    for (int pair = 0; pair < 32; pair++) {
      int row = firstRow + pair + (pair & -step);
      long difference = ((rows[row] >>> step) ^ rows[row + step]) & mask;
      rows[row] ^= difference << step;
      rows[row + step] ^= difference;
    }
  }

  @Override
  void markPairs() {
    for (int cell = 0; cell < 81; cell++) {
      long once = 0;
      long twice = 0;
      long thrice = 0;
      for (int row = cell; row < FIXED; row += 81) {
        thrice |= twice & rows[row];
        twice |= once & rows[row];
        once |= rows[row];
      }
      rows[PAIRS + cell] = twice ^ thrice;
    }
  }

  @Override
  void decode() {
    for (int cell = 0; cell < 81; cell++) {
      int at = NIBBLES + Nibbles.position(cell);
      long given = rows[at] | rows[at + 1] | rows[at + 2] | rows[at + 3];
      for (int digit = 1; digit <= 9; digit++) {
        long differs = 0;
        for (int bit = 0; bit < 4; bit++) {
          differs |= rows[at + bit] ^ -((digit >> bit) & 1);
        }
        rows[81 * (digit - 1) + cell] = ~(given & differs);
      }
      rows[FIXED + cell] = given;
    }
  }

  @Override
  void encode() {
    long full = -1;
    for (int cell = 0; cell < 81; cell++) {
      for (int bit = 0; bit < 4; bit++) {
        long any = 0;
        for (int digit = 1; digit <= 9; digit++) {
          any |= rows[81 * (digit - 1) + cell] & -((digit >> bit) & 1);
        }
        rows[NIBBLES + Nibbles.position(cell) + bit] = any;
      }
      full &= rows[FIXED + cell];
    }
    rows[FULL] = full;
  }

  @Override
  void compare() {
    long changed = 0;
    for (int row = 0; row < STATE_ROWS; row++) {
      changed |= rows[row] ^ rows[SNAPSHOT + row];
      rows[SNAPSHOT + row] = rows[row];
    }
    rows[CHANGED] = changed;
  }
}
