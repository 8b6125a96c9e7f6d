package org.puzzlemill.solver.engine.search;

import org.puzzlemill.solver.core.Solution;
import org.puzzlemill.solver.core.Stage;
import org.puzzlemill.solver.engine.evidence.Attempt;
import org.puzzlemill.solver.engine.evidence.Disagreement;
import org.puzzlemill.solver.engine.model.Domains;

/**
 * The depth-first search: it takes a literal, and then its negation. A {@link Branching} chooses
 * the literals.
 */
final class Backtracking {
  private final Attempt<?> attempt;
  private final Domains domains;
  private final Stage stage;
  private final Branching branching;
  private final int wanted;
  private int solutions;
  private int decisions;
  private int failures;

  /** It reports its solutions for this stage. The guided stage looks for two at most. */
  Backtracking(Attempt<?> attempt, Domains domains, Stage stage, Branching branching) {
    this.attempt = attempt;
    this.domains = domains;
    this.stage = stage;
    this.branching = branching;
    wanted = stage == Stage.GUIDED ? Math.min(2, attempt.wanted()) : attempt.wanted();
  }

  /** Reports to the attempt, and leaves in the domains what holds in every solution. */
  void run() {
    try {
      if (!domains.start() || !branching.prepare() || searchAndUndo()) {
        attempt.noMore(Stage.DPLL);
      }
    } finally {
      attempt.addDecisions(decisions);
    }
  }

  private boolean searchAndUndo() {
    long mark = domains.mark();
    boolean isComplete = search();
    domains.undo(mark);
    return isComplete;
  }

  /** Returns whether it has seen every solution below this point. */
  private boolean search() {
    for (int literal = next(); literal != Branching.NOTHING_OPEN; literal = next()) {
      if (branching.isOverBudget(decisions, failures)) {
        return false;
      }
      decisions++;
      long mark = domains.mark();
      if (!branching.take(domains, literal)) {
        failures++;
      } else if (!search()) {
        return false;
      }
      domains.undo(mark);
      if (!branching.take(domains, -literal)) {
        failures++;
        return true;
      }
    }
    return attempt.found() < wanted;
  }

  /**
   * Reports an answer that is a solution. The model must refute any other, so the search then goes
   * on in its further variables.
   */
  private int next() {
    int literal = branching.choose();
    if (literal != Branching.NOTHING_OPEN) {
      return literal;
    }
    Solution answer = domains.answer().orElseThrow();
    if (attempt.isSolution(answer)) {
      if (++solutions <= 2) {
        attempt.add(answer, stage);
      }
      attempt.counted(solutions);
      return Branching.NOTHING_OPEN;
    }
    int open = domains.firstOpen(domains.model().variables());
    if (open == Branching.NOTHING_OPEN) {
      throw new Disagreement();
    }
    return open;
  }
}
