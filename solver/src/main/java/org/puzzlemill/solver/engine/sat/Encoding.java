package org.puzzlemill.solver.engine.sat;

import java.util.Optional;
import java.util.function.IntPredicate;
import org.puzzlemill.solver.core.Solution;

/** A puzzle's rules, already written as clauses, and the way between their models and solutions. */
public interface Encoding {
  /**
   * The solution that a model holds, if any. An encoding that left a rule out adds clauses here
   * which exclude every model that breaks it in the same way.
   */
  Optional<Solution> examine(IntPredicate model);

  /** The rules that were not written as clauses, and propagate inside the solver. */
  default Optional<Theory> theory() {
    return Optional.empty();
  }

  /** Excludes a solution, by its answer variables alone. */
  void forbid(Solution solution);

  /** For an encoding that hides some solutions behind others: one that this solution stands for. */
  default Optional<Solution> hiddenBehind(Solution solution) {
    return Optional.empty();
  }
}
