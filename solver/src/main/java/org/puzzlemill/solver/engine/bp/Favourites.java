package org.puzzlemill.solver.engine.bp;

import java.util.Arrays;
import java.util.stream.IntStream;
import org.puzzlemill.solver.engine.model.Answers;
import org.puzzlemill.solver.engine.model.Domains;

/** Finds the literals that weighted BP is surest of. */
public final class Favourites {
  /** Of so many open variables, one is fixed in each step. Digits are fixed one at a time. */
  private static final int VARIABLES_FOR_EACH = 200;

  private final Weights weights;
  private final Domains domains;
  private final boolean picksDigits;

  /** The variables that were open at first, in rising order. */
  private final int[] variables;

  private double bias;

  public Favourites(Weights weights) {
    this.weights = weights;
    domains = weights.domains();
    Answers answers = domains.model().answers();
    // Surveys know clauses alone, and so no digits.
    picksDigits = answers instanceof Answers.Digits && !(weights instanceof Surveys);
    int last = picksDigits ? answers.variables() : domains.model().variables();
    variables = IntStream.rangeClosed(1, last).filter(domains::isOpen).toArray();
  }

  /** The literals to fix next, the surest first; none once nothing is open. */
  public int[] next() {
    domains.meter().spend(variables.length);
    bias = 0;
    return picksDigits ? bestDigit() : mostBiased();
  }

  /** How much likelier the first of them was than its negation, from 0 to 1. Not for digits. */
  public double bias() {
    return bias;
  }

  /** The digit with the best odds in any place. */
  private int[] bestDigit() {
    int favourite = 0;
    double best = -1;
    for (int variable : variables) {
      if (domains.isOpen(variable) && (favourite == 0 || weights.weight(variable) > best)) {
        best = weights.weight(variable);
        favourite = variable;
      }
    }
    return favourite == 0 ? new int[0] : new int[] {favourite};
  }

  private int[] mostBiased() {
    // A float that is not negative sorts as its bits do, and leaves room for the literal.
    long[] keys = new long[variables.length];
    int open = 0;
    for (int variable : variables) {
      if (domains.isOpen(variable)) {
        double holds = weights.weight(variable);
        double fails = weights.weight(-variable);
        float doubt = (float) (2 * Math.min(holds, fails) / (holds + fails));
        int code = Domains.code(holds > fails ? variable : -variable);
        keys[open++] = (long) Float.floatToIntBits(doubt) << 32 | code;
        bias = Math.max(bias, 1 - doubt);
      }
    }
    Arrays.sort(keys, 0, open);
    return Arrays.stream(keys, 0, Math.min(open, Math.max(1, open / VARIABLES_FOR_EACH)))
        .mapToInt(key -> Domains.literal((int) key))
        .toArray();
  }
}
