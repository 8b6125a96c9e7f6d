package org.puzzlemill.solver.puzzles.sudoku.kernel;

import static jdk.incubator.vector.LongVector.fromArray;
import static org.puzzlemill.solver.puzzles.sudoku.kernel.VectorLanes.S;
import static org.puzzlemill.solver.puzzles.sudoku.kernel.VectorLanes.W;

import java.util.Arrays;
import jdk.incubator.vector.LongVector;

/**
 * The all-different trellis on vectors. It computes what {@link PlainLanes#propagateUnit} does, in
 * an order that keeps most of it in registers: the eight sets that differ in the digits 1, 2 and 3
 * form a block, and are named by those digits. The other six digits number the 64 blocks.
 */
final class VectorUnits {
  /** From a cell's candidate to the one for the next digit. */
  private static final int DIGIT = 81 * W;

  private static final int BLOCK = 8 * W;

  /** By place in the unit, then digit: the other cells can take the other digits. */
  private static final int SUPPORT = Lanes.SUPPORT * W;

  private static final int PLACE = 9 * W;

  private VectorUnits() {}

  static void propagate(long[] r, int origin, int[] cells, int[] reversed) {
    walk(r, origin, Lanes.FORWARD, cells);
    walk(r, origin, Lanes.BACKWARD, reversed);
    Arrays.fill(r, origin + SUPPORT, origin + SUPPORT + 81 * W, 0);
    joinAcrossBlocks(r, origin);
    joinWithinBlocks(r, origin);
    keepSupported(r, origin, cells);
  }

  /** Marks in a table, for every n, the sets of n digits that the first n of the cells can take. */
  private static void walk(long[] r, int origin, int table, int[] cells) {
    for (int block = 0; block < 64; block++) {
      int size = Integer.bitCount(block);
      int first = origin + cells[size] * W;
      int second = origin + cells[size + 1] * W;
      int third = origin + cells[size + 2] * W;
      var none = LongVector.broadcast(S, block == 0 ? -1L : 0L);
      var s1 = LongVector.zero(S);
      var s2 = LongVector.zero(S);
      var s3 = LongVector.zero(S);
      var s12 = LongVector.zero(S);
      var s13 = LongVector.zero(S);
      var s23 = LongVector.zero(S);
      var s123 = LongVector.zero(S);
      // The last cell takes one of the block's own digits...
      for (int rest = block; rest != 0; rest &= rest - 1) {
        int from = origin + table * W + (block ^ (rest & -rest)) * BLOCK;
        int digit = (3 + Integer.numberOfTrailingZeros(rest)) * DIGIT;
        var afterOne = fromArray(S, r, digit + first);
        var afterTwo = fromArray(S, r, digit + second);
        none =
            none.or(
                fromArray(S, r, from).and(fromArray(S, r, origin + digit + cells[size - 1] * W)));
        s1 = s1.or(fromArray(S, r, from + W).and(afterOne));
        s2 = s2.or(fromArray(S, r, from + 2 * W).and(afterOne));
        s3 = s3.or(fromArray(S, r, from + 3 * W).and(afterOne));
        s23 = s23.or(fromArray(S, r, from + 4 * W).and(afterTwo));
        s13 = s13.or(fromArray(S, r, from + 5 * W).and(afterTwo));
        s12 = s12.or(fromArray(S, r, from + 6 * W).and(afterTwo));
        s123 = s123.or(fromArray(S, r, from + 7 * W).and(fromArray(S, r, digit + third)));
      }
      // ...or one of the three.
      s1 = s1.or(none.and(fromArray(S, r, first)));
      s2 = s2.or(none.and(fromArray(S, r, first + DIGIT)));
      s3 = s3.or(none.and(fromArray(S, r, first + 2 * DIGIT)));
      var one = fromArray(S, r, second);
      var two = fromArray(S, r, second + DIGIT);
      var three = fromArray(S, r, second + 2 * DIGIT);
      s23 = s23.or(s2.and(three)).or(s3.and(two));
      s13 = s13.or(s1.and(three)).or(s3.and(one));
      s12 = s12.or(s1.and(two)).or(s2.and(one));
      s123 =
          s123.or(s23.and(fromArray(S, r, third)))
              .or(s13.and(fromArray(S, r, third + DIGIT)))
              .or(s12.and(fromArray(S, r, third + 2 * DIGIT)));
      int to = origin + table * W + block * BLOCK;
      none.intoArray(r, to);
      s1.intoArray(r, to + W);
      s2.intoArray(r, to + 2 * W);
      s3.intoArray(r, to + 3 * W);
      s23.intoArray(r, to + 4 * W);
      s13.intoArray(r, to + 5 * W);
      s12.intoArray(r, to + 6 * W);
      s123.intoArray(r, to + 7 * W);
    }
  }

  /**
   * A digit fits between a set that the cells before can take and its complement for those after.
   */
  private static void joinAcrossBlocks(long[] r, int origin) {
    for (int block = 0; block < 63; block++) {
      int before = origin + Lanes.FORWARD * W + block * BLOCK;
      var s1 = fromArray(S, r, before + W);
      var s2 = fromArray(S, r, before + 2 * W);
      var s3 = fromArray(S, r, before + 3 * W);
      var s23 = fromArray(S, r, before + 4 * W);
      var s13 = fromArray(S, r, before + 5 * W);
      var s12 = fromArray(S, r, before + 6 * W);
      for (int rest = 63 ^ block; rest != 0; rest &= rest - 1) {
        int after = origin + Lanes.BACKWARD * W + (63 ^ block ^ (rest & -rest)) * BLOCK;
        int at =
            origin
                + SUPPORT
                + Integer.bitCount(block) * PLACE
                + (3 + Integer.numberOfTrailingZeros(rest)) * W;
        var first = fromArray(S, r, before).and(fromArray(S, r, after + 7 * W));
        var second =
            s1.and(fromArray(S, r, after + 4 * W))
                .or(s2.and(fromArray(S, r, after + 5 * W)))
                .or(s3.and(fromArray(S, r, after + 6 * W)));
        var third =
            s23.and(fromArray(S, r, after + W))
                .or(s13.and(fromArray(S, r, after + 2 * W)))
                .or(s12.and(fromArray(S, r, after + 3 * W)));
        var fourth = fromArray(S, r, before + 7 * W).and(fromArray(S, r, after));
        first.or(fromArray(S, r, at)).intoArray(r, at);
        second.or(fromArray(S, r, at + PLACE)).intoArray(r, at + PLACE);
        third.or(fromArray(S, r, at + 2 * PLACE)).intoArray(r, at + 2 * PLACE);
        fourth.or(fromArray(S, r, at + 3 * PLACE)).intoArray(r, at + 3 * PLACE);
      }
    }
  }

  /** The same for the digits 1, 2 and 3; p and q are the rows of the other two. */
  private static void joinWithinBlocks(long[] r, int origin) {
    for (int digit = 0; digit < 3; digit++) {
      int p = (1 + (digit + 1) % 3) * W;
      int q = (1 + (digit + 2) % 3) * W;
      int both = (4 + digit) * W;
      for (int block = 0; block < 64; block++) {
        int before = origin + Lanes.FORWARD * W + block * BLOCK;
        int after = origin + Lanes.BACKWARD * W + (63 - block) * BLOCK;
        int at = origin + SUPPORT + Integer.bitCount(block) * PLACE + digit * W;
        var first = fromArray(S, r, before).and(fromArray(S, r, after + both));
        var second =
            fromArray(S, r, before + p)
                .and(fromArray(S, r, after + q))
                .or(fromArray(S, r, before + q).and(fromArray(S, r, after + p)));
        var third = fromArray(S, r, before + both).and(fromArray(S, r, after));
        first.or(fromArray(S, r, at)).intoArray(r, at);
        second.or(fromArray(S, r, at + PLACE)).intoArray(r, at + PLACE);
        third.or(fromArray(S, r, at + 2 * PLACE)).intoArray(r, at + 2 * PLACE);
      }
    }
  }

  private static void keepSupported(long[] r, int origin, int[] cells) {
    for (int place = 0; place < 9; place++) {
      for (int digit = 0; digit < 9; digit++) {
        int at = origin + digit * DIGIT + cells[place] * W;
        fromArray(S, r, at)
            .and(fromArray(S, r, origin + SUPPORT + place * PLACE + digit * W))
            .intoArray(r, at);
      }
    }
  }
}
