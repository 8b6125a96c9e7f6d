package org.puzzlemill.solver.search;

import org.puzzlemill.solver.core.Solution;
import org.puzzlemill.solver.core.Stage;
import org.puzzlemill.solver.engine.Attempt;
import org.puzzlemill.solver.model.Domains;

/** A search that takes one literal, and then its negation. A subclass deduces, and chooses. */
abstract class Backtracking {
  static final int NOTHING_OPEN = 0;

  final Attempt<?> attempt;
  final Domains domains;
  private final Stage stage;
  private final int wanted;
  private int solutions;
  int decisions;
  int failures;

  /** It reports its solutions for this stage, and stops when the attempt has so many. */
  Backtracking(Attempt<?> attempt, Domains domains, Stage stage, int wanted) {
    this.attempt = attempt;
    this.domains = domains;
    this.stage = stage;
    this.wanted = wanted;
  }

  /** The literal to try first, or {@link #NOTHING_OPEN}. */
  abstract int choose();

  /** Makes a literal hold, with all that it takes to follow. Returns false on a contradiction. */
  boolean take(int literal) {
    return domains.assume(literal);
  }

  abstract boolean isOverBudget();

  /** Of the answer's variables, or {@link #NOTHING_OPEN}. */
  final int firstOpen() {
    int last = domains.model().answers().variables();
    int variable = 1;
    while (variable <= last && !domains.isOpen(variable)) {
      variable++;
    }
    domains.meter().spend(variable);
    return variable > last ? NOTHING_OPEN : variable;
  }

  /** Returns whether it has seen every solution, and leaves the domains as they were. */
  final boolean searchAll() {
    solutions = 0;
    long mark = domains.mark();
    boolean isComplete = search();
    domains.undo(mark);
    return isComplete;
  }

  private boolean search() {
    for (int literal = choose(); literal != NOTHING_OPEN; literal = choose()) {
      if (isOverBudget()) {
        return false;
      }
      decisions++;
      long mark = domains.mark();
      if (!take(literal)) {
        failures++;
      } else if (!search()) {
        return false;
      }
      domains.undo(mark);
      if (!take(-literal)) {
        failures++;
        return true;
      }
    }
    // The filters may leave a rule out, so the checker has the last word.
    Solution answer = domains.answer().orElseThrow();
    if (attempt.puzzle().isSolvedBy(answer)) {
      if (++solutions <= 2) {
        attempt.add(answer, stage);
      }
      attempt.counted(solutions);
    }
    return attempt.found() < wanted;
  }
}
