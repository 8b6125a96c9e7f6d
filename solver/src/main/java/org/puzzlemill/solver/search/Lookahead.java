package org.puzzlemill.solver.search;

import java.util.BitSet;
import org.puzzlemill.solver.core.Stage;
import org.puzzlemill.solver.engine.Attempt;
import org.puzzlemill.solver.model.Domains;

/**
 * Solves as a person does: tries a value, and takes the opposite where that leads to a
 * contradiction. It guesses only when no such value is left, and soon leaves the rest to Sat4j.
 */
final class Lookahead extends Backtracking {
  private static final int MAX_DECISIONS = 100;

  private final int variables;

  /** What the meter may reach. */
  private long budget;

  /** The variables that are worth trying again, as something has changed close to them. */
  private final BitSet promising = new BitSet();

  /**
   * By the code of a literal: the version in which it followed from a try that met no
   * contradiction, so it will meet none itself.
   */
  private final int[] harmless;

  private int version = 1;
  private int reach;
  private int best;
  private long bestReach;

  private Lookahead(Attempt<?> attempt, Domains domains) {
    super(attempt, domains, Stage.DPLL, attempt.wanted());
    variables = domains.model().answers().variables();
    harmless = new int[2 * domains.model().variables() + 2];
  }

  /** Reports to the attempt, and leaves in the domains what holds in every solution. */
  static void search(Attempt<?> attempt, Domains domains, int tries, int guesses) {
    Lookahead search = new Lookahead(attempt, domains);
    search.promising.set(1, search.variables + 1);
    if (!domains.start()
        || !search.allow(tries).deduce()
        || search.allow(search.hasSpentAll() ? 0 : guesses).searchAll()) {
      attempt.noMore(Stage.DPLL);
    }
    attempt.addDecisions(search.decisions);
  }

  @Override
  int choose() {
    return hasSpentAll() ? firstOpen() : best;
  }

  private Lookahead allow(int workOfAVariable) {
    budget = domains.meter().spent() + (long) workOfAVariable * domains.model().variables();
    return this;
  }

  private boolean hasSpentAll() {
    return domains.meter().spent() >= budget;
  }

  @Override
  boolean take(int literal) {
    return settle(literal) && deduce();
  }

  @Override
  boolean isOverBudget() {
    return decisions == MAX_DECISIONS || hasSpentAll();
  }

  /** Tries variables until none fails either way. Returns false on a contradiction. */
  private boolean deduce() {
    for (int before = 0; before != version; ) {
      if (!tryPromising()) {
        return false;
      }
      before = ++version;
      best = NOTHING_OPEN;
      bestReach = -1;
      promising.set(1, variables + 1);
      if (!tryPromising()) {
        return false;
      }
    }
    return true;
  }

  private boolean tryPromising() {
    domains.meter().spend(variables);
    for (int variable = promising.nextSetBit(0); variable >= 0 && !hasSpentAll(); ) {
      promising.clear(variable);
      if (variable <= variables && domains.isOpen(variable) && !tryBothWays(variable)) {
        return false;
      }
      int next = promising.nextSetBit(variable);
      variable = next < 0 ? promising.nextSetBit(0) : next;
    }
    return true;
  }

  private boolean tryBothWays(int variable) {
    if (fails(variable)) {
      return settle(-variable);
    }
    long ifTrue = reach;
    if (fails(-variable)) {
      return settle(variable);
    }
    if (ifTrue * reach > bestReach) {
      bestReach = ifTrue * reach;
      best = variable;
    }
    return true;
  }

  private boolean fails(int literal) {
    reach = 1;
    if (harmless[Domains.code(literal)] == version) {
      return false;
    }
    long mark = domains.mark();
    boolean holds = domains.probe(literal);
    if (holds) {
      domains.forEachSince(
          mark,
          followed -> {
            harmless[Domains.code(followed)] = version;
            reach++;
          });
    }
    domains.undo(mark);
    return !holds;
  }

  private boolean settle(int literal) {
    version++;
    long mark = domains.mark();
    boolean holds = domains.assume(literal);
    domains.forEachSince(mark, followed -> domains.forEachNear(followed, promising::set));
    return holds;
  }
}
