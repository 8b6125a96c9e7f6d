package org.puzzlemill.solver.engine.model;

/**
 * A propagator that can say why it drew a conclusion, and so propagates inside Sat4j too. It makes
 * literals hold only by {@link Domains#require(int, Reason)}.
 */
public interface Explained extends Propagator {
  /** Finds the cause of a conclusion after the event. */
  interface Reason {
    /** Names literals that hold in the past, and that no solution has all of. */
    void explain(int concluded, Past past);
  }

  /** What held when a literal was concluded, together with that literal's negation. */
  interface Past {
    boolean holds(int literal);

    /** Orders the literals that hold. Earlier ones make better explanations. */
    int since(int literal);

    /** Adds a literal to the explanation. */
    void because(int literal);
  }
}
