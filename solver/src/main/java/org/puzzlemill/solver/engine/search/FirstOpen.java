package org.puzzlemill.solver.engine.search;

import org.puzzlemill.solver.engine.model.Domains;

/**
 * Makes the first open variable true, and gives up after a few failures. On a board with few clues
 * that finds solutions at once, where Sat4j starts from false and may have to count pigeons.
 */
record FirstOpen(Domains domains) implements Branching {
  private static final int MAX_DECISIONS = 2_000;
  private static final int MAX_FAILURES = 10;

  @Override
  public int choose() {
    return domains.firstOpen(domains.model().answers().variables());
  }

  @Override
  public boolean isOverBudget(int decisions, int failures) {
    return decisions == MAX_DECISIONS || failures >= MAX_FAILURES;
  }
}
