package org.puzzlemill.solver.engine.model;

import java.util.function.IntConsumer;
import java.util.stream.IntStream;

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

  /** Names the literals that hold and lead to a conclusion. */
  interface Causes {
    void name(IntConsumer cause);
  }

  /**
   * Makes a literal hold, for a propagator whose causes are at hand only now. They are named only
   * if a SAT solver may ask for them.
   */
  static boolean conclude(Domains domains, int literal, Causes causes) {
    if (domains.holds(literal) || !domains.keepsReasons()) {
      return domains.require(literal, (concluded, past) -> {});
    }
    IntStream.Builder named = IntStream.builder().add(-literal);
    causes.name(named);
    int[] all = named.build().toArray();
    return domains.require(
        literal, (concluded, past) -> IntStream.of(all).distinct().forEach(past::because));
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
