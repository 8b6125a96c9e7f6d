package org.puzzlemill.solver.engine.sat;

import java.util.stream.IntStream;

/**
 * An integer from 0 up as the literals of its bits, with the lowest first. Two that meet have as
 * many bits.
 */
public final class BinaryInt {
  private final Clauses clauses;
  private final int[] bits;

  /** It can hold any value up to the most. */
  public BinaryInt(int most, Clauses clauses) {
    this.clauses = clauses;
    bits = clauses.newVariables(Integer.SIZE - Integer.numberOfLeadingZeros(most));
  }

  /** The literals that hold exactly if it has a value. */
  private int[] spelling(int value) {
    return IntStream.range(0, bits.length)
        .map(at -> ((value >> at) & 1) == 1 ? bits[at] : -bits[at])
        .toArray();
  }

  public void isIf(int value, int condition) {
    IntStream.of(spelling(value)).forEach(literal -> clauses.add(-condition, literal));
  }

  public void isNotIf(int value, int condition) {
    clauses.add(
        Clauses.negated(
            IntStream.concat(IntStream.of(condition), IntStream.of(spelling(value))).toArray()));
  }

  public void equalsIf(BinaryInt other, int condition) {
    for (int at = 0; at < bits.length; at++) {
      clauses.add(-condition, -bits[at], other.bits[at]);
      clauses.add(-condition, bits[at], -other.bits[at]);
    }
  }

  public void differsIf(BinaryInt other, int condition) {
    int[] differences = clauses.newVariables(bits.length);
    for (int at = 0; at < bits.length; at++) {
      clauses.defineDifferent(differences[at], bits[at], other.bits[at]);
    }
    clauses.add(IntStream.concat(IntStream.of(-condition), IntStream.of(differences)).toArray());
  }

  /** The sum where the condition holds, and else this. The sum must fit the bits. */
  public BinaryInt plusIf(BinaryInt other, int condition) {
    BinaryInt sum = new BinaryInt((1 << bits.length) - 1, clauses);
    int[] carries = clauses.newVariables(bits.length + 1);
    clauses.add(-carries[0]);
    clauses.add(-carries[bits.length]);
    for (int at = 0; at < bits.length; at++) {
      int added = clauses.newVariable();
      int half = clauses.newVariable();
      clauses.defineAny(-added, -condition, -other.bits[at]);
      clauses.defineDifferent(half, bits[at], added);
      clauses.defineDifferent(sum.bits[at], half, carries[at]);
      for (int sign : new int[] {1, -1}) {
        clauses.add(-half, sign * carries[at], -sign * carries[at + 1]);
        clauses.add(half, sign * added, -sign * carries[at + 1]);
      }
    }
    return sum;
  }
}
