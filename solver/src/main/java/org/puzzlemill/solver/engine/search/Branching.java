package org.puzzlemill.solver.engine.search;

import org.puzzlemill.solver.engine.model.Domains;

/** The choices of a {@link Backtracking} search, and its budget. */
interface Branching {
  int NOTHING_OPEN = 0;

  /** Draws conclusions before the first decision. Returns false on a contradiction. */
  default boolean prepare() {
    return true;
  }

  /** The literal to try first, or {@link #NOTHING_OPEN} if the answer is complete. */
  int choose();

  /** Makes a literal hold, and draws conclusions. Returns false on a contradiction. */
  default boolean take(Domains domains, int literal) {
    return domains.assume(literal);
  }

  boolean isOverBudget(int decisions, int failures);
}
