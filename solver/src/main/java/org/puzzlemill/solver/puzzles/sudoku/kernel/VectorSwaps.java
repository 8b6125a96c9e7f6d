package org.puzzlemill.solver.puzzles.sudoku.kernel;

import static jdk.incubator.vector.LongVector.fromArray;
import static org.puzzlemill.solver.puzzles.sudoku.kernel.VectorLanes.S;
import static org.puzzlemill.solver.puzzles.sudoku.kernel.VectorLanes.W;

import jdk.incubator.vector.LongVector;

/** {@link Lanes#findSwaps} and the two steps after it on vectors, three digits at a time. */
final class VectorSwaps {
  /** From a cell's candidate to the one for the next digit. */
  private static final int DIGIT = 81 * W;

  private static final int KNOWN = Lanes.KNOWN * W;
  private static final int REACH = Lanes.REACH * W;

  /** From a row of the matrix to the next. */
  private static final int LINE = 9 * W;

  private VectorSwaps() {}

  static void find(long[] r, int origin, int[] unit) {
    for (int three = 0; three < 27; three++) {
      int known = origin + KNOWN + three / 3 * DIGIT;
      int digits = origin + three % 3 * 3 * DIGIT;
      var a = LongVector.zero(S);
      var b = LongVector.zero(S);
      var c = LongVector.zero(S);
      for (int place = 0; place < unit.length; place++) {
        int cell = unit[place] * W;
        var has = fromArray(S, r, known + cell);
        a = a.or(has.and(fromArray(S, r, digits + cell)));
        b = b.or(has.and(fromArray(S, r, digits + cell + DIGIT)));
        c = c.or(has.and(fromArray(S, r, digits + cell + 2 * DIGIT)));
      }
      int at = origin + REACH + three * 3 * W;
      a.intoArray(r, at);
      b.intoArray(r, at + W);
      c.intoArray(r, at + 2 * W);
    }
  }

  static void close(long[] r, int origin) {
    int reach = origin + REACH;
    for (int three = 0; three < 27; three++) {
      int via = three / 3;
      int to = three % 3 * 3 * W;
      var a = fromArray(S, r, reach + via * LINE + to);
      var b = fromArray(S, r, reach + via * LINE + to + W);
      var c = fromArray(S, r, reach + via * LINE + to + 2 * W);
      for (int from = reach; from < reach + 9 * LINE; from += LINE) {
        var leads = fromArray(S, r, from + via * W);
        leads.and(a).or(fromArray(S, r, from + to)).intoArray(r, from + to);
        leads.and(b).or(fromArray(S, r, from + to + W)).intoArray(r, from + to + W);
        leads.and(c).or(fromArray(S, r, from + to + 2 * W)).intoArray(r, from + to + 2 * W);
      }
    }
  }

  static void keepCycles(long[] r, int origin, int[] unit) {
    for (int three = 0; three < 27; three++) {
      int cell = origin + unit[three / 3] * W;
      int from = origin + REACH + three % 3 * 3 * LINE;
      var a = LongVector.zero(S);
      var b = LongVector.zero(S);
      var c = LongVector.zero(S);
      for (int known = 0; known < unit.length; known++) {
        var has = fromArray(S, r, cell + KNOWN + known * DIGIT);
        a = a.or(has.and(fromArray(S, r, from + known * W)));
        b = b.or(has.and(fromArray(S, r, from + LINE + known * W)));
        c = c.or(has.and(fromArray(S, r, from + 2 * LINE + known * W)));
      }
      int at = cell + three % 3 * 3 * DIGIT;
      a.and(fromArray(S, r, at)).intoArray(r, at);
      b.and(fromArray(S, r, at + DIGIT)).intoArray(r, at + DIGIT);
      c.and(fromArray(S, r, at + 2 * DIGIT)).intoArray(r, at + 2 * DIGIT);
    }
  }
}
