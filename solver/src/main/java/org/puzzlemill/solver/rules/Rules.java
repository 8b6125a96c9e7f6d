package org.puzzlemill.solver.rules;

import java.util.function.IntConsumer;
import java.util.stream.Stream;
import org.puzzlemill.solver.engine.Attempt;
import org.puzzlemill.solver.engine.Deadline;
import org.puzzlemill.solver.sat.Clauses;
import org.puzzlemill.solver.sat.Encoding;

/** One puzzle's rules. Each method writes them to clauses that have no variables yet. */
public interface Rules {
  /**
   * Clauses that every solution meets, and so fit for BP's proofs. A rule that is costly to state
   * may be left to {@link Encoding#examine}.
   */
  Encoding state(Clauses clauses);

  /**
   * The kind's own search, if it has one, which goes before Sat4j and within a budget. It reports
   * to the attempt, and may hand over literals of the answer that it has proven.
   */
  default void searchFirst(Attempt<?> attempt, Deadline deadline, IntConsumer proven) {}

  /** The clauses for a search that stops at so many solutions. */
  default Encoding stateForSearch(Clauses clauses, int wanted) {
    return state(clauses);
  }

  /** Clauses that need no examining: the answer of every model is a solution. */
  default Encoding stateInFull(Clauses clauses) {
    return state(clauses);
  }

  /** What the first variables mean, one after the other. */
  Stream<String> legend();
}
