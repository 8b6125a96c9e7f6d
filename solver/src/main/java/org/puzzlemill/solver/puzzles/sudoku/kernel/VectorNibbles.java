package org.puzzlemill.solver.puzzles.sudoku.kernel;

import static jdk.incubator.vector.LongVector.fromArray;
import static org.puzzlemill.solver.puzzles.sudoku.kernel.VectorLanes.S;
import static org.puzzlemill.solver.puzzles.sudoku.kernel.VectorLanes.W;

import jdk.incubator.vector.LongVector;
import org.puzzlemill.solver.puzzles.sudoku.nibbles.Nibbles;

/** {@link Lanes#decode} and {@link Lanes#encode} on vectors: a cell's four bits, and its nine. */
final class VectorNibbles {
  /** From a cell's candidate to the one for the next digit. */
  private static final int DIGIT = 81 * W;

  private VectorNibbles() {}

  /** No nibble is above 9, so one with the bit for 8 has none for 2 or 4. */
  static void decode(long[] r, int origin) {
    for (int cell = 0; cell < 81; cell++) {
      int at = origin + (Lanes.NIBBLES + Nibbles.position(cell)) * W;
      int x = origin + cell * W;
      var odd = fromArray(S, r, at);
      var twos = fromArray(S, r, at + W);
      var fours = fromArray(S, r, at + 2 * W);
      var eights = fromArray(S, r, at + 3 * W);
      var even = odd.not();
      var belowTwo = twos.or(fours).or(eights).not();
      var blank = belowTwo.and(even);
      var twoOrThree = twos.and(fours.not());
      var fourOrFive = fours.and(twos.not());
      var sixOrSeven = fours.and(twos);
      belowTwo.intoArray(r, x);
      twoOrThree.and(even).or(blank).intoArray(r, x + DIGIT);
      twoOrThree.and(odd).or(blank).intoArray(r, x + 2 * DIGIT);
      fourOrFive.and(even).or(blank).intoArray(r, x + 3 * DIGIT);
      fourOrFive.and(odd).or(blank).intoArray(r, x + 4 * DIGIT);
      sixOrSeven.and(even).or(blank).intoArray(r, x + 5 * DIGIT);
      sixOrSeven.and(odd).or(blank).intoArray(r, x + 6 * DIGIT);
      eights.and(even).or(blank).intoArray(r, x + 7 * DIGIT);
      eights.and(odd).or(blank).intoArray(r, x + 8 * DIGIT);
      blank.not().intoArray(r, Lanes.FIXED * W + x);
    }
  }

  static void encode(long[] r, int origin) {
    var full = LongVector.broadcast(S, -1L);
    for (int cell = 0; cell < 81; cell++) {
      int at = origin + (Lanes.NIBBLES + Nibbles.position(cell)) * W;
      int x = origin + cell * W;
      var three = fromArray(S, r, x + 2 * DIGIT);
      var five = fromArray(S, r, x + 4 * DIGIT);
      var seven = fromArray(S, r, x + 6 * DIGIT);
      var nine = fromArray(S, r, x + 8 * DIGIT);
      var sixOrSeven = fromArray(S, r, x + 5 * DIGIT).or(seven);
      fromArray(S, r, x).or(three).or(five).or(seven).or(nine).intoArray(r, at);
      fromArray(S, r, x + DIGIT).or(three).or(sixOrSeven).intoArray(r, at + W);
      fromArray(S, r, x + 3 * DIGIT).or(five).or(sixOrSeven).intoArray(r, at + 2 * W);
      fromArray(S, r, x + 7 * DIGIT).or(nine).intoArray(r, at + 3 * W);
      full = full.and(fromArray(S, r, Lanes.FIXED * W + x));
    }
    full.intoArray(r, origin + Lanes.FULL * W);
  }
}
