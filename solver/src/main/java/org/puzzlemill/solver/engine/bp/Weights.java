package org.puzzlemill.solver.engine.bp;

import java.util.function.IntToDoubleFunction;
import org.puzzlemill.solver.engine.model.Answers;
import org.puzzlemill.solver.engine.model.Domains;

/** Weighted BP on one puzzle, by any method. Its work is spent on the meter of the domains. */
public interface Weights {
  /** Goes on from the present messages, with what the domains now leave open. */
  void focus();

  /** Updates every message once, and returns the largest change. */
  double iterate();

  /** Whether some factor has found no way to be met. */
  default boolean metZeroWeight() {
    return false;
  }

  /** What speaks for an open literal, against its negation or the other values of its place. */
  double weight(int literal);

  Domains domains();

  /** By place and value of the answer. A place's beliefs sum to 1, unless all are 0. */
  default double[][] beliefs() {
    return beliefs(domains(), this::weight);
  }

  /** The same from the weights of the open literals. */
  static double[][] beliefs(Domains domains, IntToDoubleFunction weight) {
    Answers answers = domains.model().answers();
    double[][] beliefs = new double[answers.size()][answers.values()];
    for (int place = 0; place < beliefs.length; place++) {
      double[] row = beliefs[place];
      double sum = 0;
      for (int value = 0; value < row.length; value++) {
        int literal = answers.literal(place, value);
        row[value] =
            domains.isOpen(literal)
                ? weight.applyAsDouble(literal)
                : domains.holds(literal) ? 1 : 0;
        sum += row[value];
      }
      for (int value = 0; value < row.length && sum > 0; value++) {
        row[value] /= sum;
      }
    }
    return beliefs;
  }
}
