package org.puzzlemill.solver.engine.model;

/** A factor's open literals during weighted BP, counted from 0. */
public interface Messages {
  int size();

  /** How many of the factor's other literals hold. */
  int truths();

  /** One of the open literals, as the factor's scope has it. They come in the scope's order. */
  int literal(int literal);

  /** What is known of the literals that are not open. */
  Domains domains();

  /** The odds that a literal holds, by what its other factors say. Positive and finite. */
  double odds(int literal);

  /** Whether only the best way counts, as in max-product, and not the sum of all. */
  boolean isMax();

  /** The f of fractional BP; 1 for sum-product and max-product. */
  double fraction();

  /** Sends the weights for a literal that fails and one that holds, just as they are. */
  void put(int literal, double fails, double holds);

  /**
   * The same with a share of each weight given to the other, so that fractional BP is sure of
   * nothing but what follows from the literals that are known.
   */
  default void putSoftened(int literal, double fails, double holds) {
    double doubt = fails == 0 || holds == 0 ? 0 : (1 - fraction()) / 2;
    put(literal, fails + doubt * holds, holds + doubt * fails);
  }

  /**
   * Sends all messages of "exactly one holds", where they are summed. Against a literal speak the
   * odds of all others, and in fractional BP a share of its own.
   */
  default void putExactlyOne() {
    double[] after = scratch(size());
    double sum = 0;
    for (int i = size() - 1; i >= 0; i--) {
      after[i] = sum;
      sum += odds(i);
    }
    double before = 0;
    for (int i = 0; i < size(); i++) {
      put(i, before + after[i] + (1 - fraction()) * odds(i), 1);
      before += odds(i);
    }
  }

  /** The weight of two alternatives. */
  default double join(double a, double b) {
    return isMax() ? Math.max(a, b) : a + b;
  }

  /** Room for so many numbers, with anything in it. */
  double[] scratch(int length);
}
