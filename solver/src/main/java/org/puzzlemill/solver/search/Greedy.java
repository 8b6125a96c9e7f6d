package org.puzzlemill.solver.search;

import org.puzzlemill.solver.core.Stage;
import org.puzzlemill.solver.engine.Attempt;
import org.puzzlemill.solver.model.Domains;

/**
 * Makes the first open variable true, and gives up after a few failures. On a board with few clues
 * that finds solutions at once, where Sat4j starts from false and may have to count pigeons.
 */
final class Greedy extends Backtracking {
  private static final int MAX_DECISIONS = 2_000;
  private static final int MAX_FAILURES = 10;

  private Greedy(Attempt<?> attempt, Domains domains) {
    super(attempt, domains, Stage.DPLL, attempt.wanted());
  }

  static void search(Attempt<?> attempt, Domains domains) {
    Greedy search = new Greedy(attempt, domains);
    if (!domains.start() || search.searchAll()) {
      attempt.noMore(Stage.DPLL);
    }
    attempt.addDecisions(search.decisions);
  }

  @Override
  int choose() {
    return firstOpen();
  }

  @Override
  boolean isOverBudget() {
    return decisions == MAX_DECISIONS || failures >= MAX_FAILURES;
  }
}
