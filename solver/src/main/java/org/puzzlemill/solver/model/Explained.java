package org.puzzlemill.solver.model;

/**
 * A filter that can say why it drew a conclusion, and so propagates inside Sat4j too. It makes
 * literals hold only by {@link Domains#require(int, Reason)}.
 */
public interface Explained extends Filter {
  /** Finds the cause of a conclusion after the event. */
  interface Reason {
    /** Blames literals that hold in the past and that no solution has all of. */
    void explain(int concluded, Past past);
  }

  /** What held when a literal was concluded, together with that literal's negation. */
  interface Past {
    boolean holds(int literal);

    /** Orders the literals that hold. The earlier ones are the better to blame. */
    int since(int literal);

    void blame(int literal);
  }
}
