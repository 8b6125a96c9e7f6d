package org.puzzlemill.solver.engine.model;

import org.puzzlemill.solver.engine.sat.Clauses;

/**
 * An integer variable, with a literal for each value. While it propagates, its candidates are the
 * bits of one word; of several words if it has more than 64 values. Bit 0 stands for the least
 * value.
 *
 * @param firstWord where {@link Domains} keeps the candidates
 */
public record IntVar(int least, int size, int firstLiteral, int firstWord) {
  public int most() {
    return least + size - 1;
  }

  public int words() {
    return (size + Long.SIZE - 1) / Long.SIZE;
  }

  /** The literals of all values, from the least up. */
  public int[] literals() {
    int[] literals = new int[size];
    for (int index = 0; index < size; index++) {
      literals[index] = firstLiteral + index;
    }
    return literals;
  }

  /** The literals of several variables, one variable after the other. */
  public static int[] literalsOf(IntVar... numbers) {
    int count = 0;
    for (IntVar number : numbers) {
      count += number.size;
    }
    int[] literals = new int[count];
    int at = 0;
    for (IntVar number : numbers) {
      for (int index = 0; index < number.size; index++) {
        literals[at++] = number.firstLiteral + index;
      }
    }
    return literals;
  }

  /** The literals that come to hold when one of these variables loses a candidate. */
  public static int[] lossesOf(IntVar... numbers) {
    return Clauses.negated(literalsOf(numbers));
  }
}
