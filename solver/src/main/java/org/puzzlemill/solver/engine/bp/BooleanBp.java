package org.puzzlemill.solver.engine.bp;

import java.util.Optional;
import org.puzzlemill.solver.core.BpReport.Status;
import org.puzzlemill.solver.core.Solution;
import org.puzzlemill.solver.engine.evidence.Attempt;
import org.puzzlemill.solver.engine.evidence.Disagreement;
import org.puzzlemill.solver.engine.model.Domains;

/** Boolean BP as a stage: it runs a model's propagators to their fixed point, and reports. */
public final class BooleanBp {
  private BooleanBp() {}

  /** Calls the watcher after each round that changed something. */
  public static void run(Domains domains, Attempt<?> attempt, Runnable watcher) {
    Domains.Rounds rounds = domains.start(watcher);
    Optional<Solution> only = rounds.arePossible() ? domains.answer() : Optional.empty();
    Solution solution = only.filter(attempt::isSolution).orElse(null);
    // While further variables are open, a search may yet refute an answer that is no solution.
    if (only.isPresent()
        && solution == null
        && domains.firstOpen(domains.model().variables()) == 0) {
      throw new Disagreement();
    }
    Status status =
        solution != null ? Status.SOLVED : rounds.arePossible() ? Status.UNKNOWN : Status.REFUTED;
    attempt.reportBoolean(status, rounds.count(), solution);
  }
}
