package org.puzzlemill.solver.engine.sat;

import java.util.Optional;
import org.puzzlemill.solver.core.Solution;
import org.puzzlemill.solver.core.Stage;
import org.puzzlemill.solver.engine.evidence.Attempt;
import org.puzzlemill.solver.engine.evidence.Disagreement;

/** A solver that takes clauses, and further ones after each model. */
interface SatSolver extends Clauses {
  void consult(Theory theory);

  /** Whether the clauses so far have a model. */
  boolean solve();

  /** A variable's value in the last model. */
  boolean isTrue(int variable);

  /** Finds and forbids solutions until the attempt is settled. */
  default void enumerate(Encoding encoding, Attempt<?> attempt, Stage stage) {
    encoding.theory().ifPresent(this::consult);
    attempt.solutions().forEach(encoding::forbid);
    int count = attempt.solutions().size();
    while (!attempt.isSettled()) {
      if (count == 1) {
        encoding
            .hiddenBehind(attempt.solutions().get(0))
            .ifPresent(other -> attempt.add(other, stage));
      }
      if (attempt.isSettled()) {
        return;
      }
      if (!solve()) {
        attempt.noMore(stage);
        return;
      }
      Optional<Solution> solution = encoding.examine(this::isTrue);
      if (solution.isPresent()) {
        if (!attempt.isSolution(solution.get())) {
          throw new Disagreement();
        }
        encoding.forbid(solution.get());
        if (++count <= 2) {
          attempt.add(solution.get(), stage);
        }
        attempt.counted(count);
      }
    }
  }
}
