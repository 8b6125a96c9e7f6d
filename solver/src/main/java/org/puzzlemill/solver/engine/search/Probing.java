package org.puzzlemill.solver.engine.search;

import java.util.BitSet;
import org.puzzlemill.solver.engine.model.Domains;

/**
 * Solves as a person does: probes a value, and takes the opposite where that leads to a
 * contradiction. It guesses only when no such value is left, and soon leaves the rest to Sat4j.
 */
final class Probing implements Branching {
  private static final int MAX_DECISIONS = 100;

  private final Domains domains;
  private final int variables;
  private final int workOfProbes;
  private final int workOfGuesses;

  /** What the meter may reach. */
  private long budget;

  /** The variables that are worth probing again, as something has changed close to them. */
  private final BitSet promising = new BitSet();

  /**
   * By the code of a literal: the version in which it followed from a probe that met no
   * contradiction, so it will meet none itself.
   */
  private final int[] harmless;

  private int version = 1;
  private int reach;
  private int best;
  private long bestReach;

  /** The work is for each variable of the model: before the first guess, and from then on. */
  Probing(Domains domains, int workOfProbes, int workOfGuesses) {
    this.domains = domains;
    this.workOfProbes = workOfProbes;
    this.workOfGuesses = workOfGuesses;
    variables = domains.model().answers().variables();
    harmless = new int[2 * domains.model().variables() + 2];
  }

  @Override
  public boolean prepare() {
    promising.set(1, variables + 1);
    allow(workOfProbes);
    boolean isPossible = deduce();
    allow(hasSpentAll() ? 0 : workOfGuesses);
    return isPossible;
  }

  @Override
  public int choose() {
    return hasSpentAll() ? domains.firstOpen(variables) : best;
  }

  private void allow(int workOfAVariable) {
    budget = domains.meter().spent() + (long) workOfAVariable * domains.model().variables();
  }

  private boolean hasSpentAll() {
    return domains.meter().spent() >= budget;
  }

  @Override
  public boolean take(Domains domains, int literal) {
    return settle(literal) && deduce();
  }

  @Override
  public boolean isOverBudget(int decisions, int failures) {
    return decisions == MAX_DECISIONS || hasSpentAll();
  }

  /** Probes variables until none fails either way. Returns false on a contradiction. */
  private boolean deduce() {
    for (int before = 0; before != version; ) {
      if (!probePromising()) {
        return false;
      }
      before = ++version;
      best = NOTHING_OPEN;
      bestReach = -1;
      promising.set(1, variables + 1);
      if (!probePromising()) {
        return false;
      }
    }
    return true;
  }

  private boolean probePromising() {
    domains.meter().spend(variables);
    for (int variable = promising.nextSetBit(0); variable >= 0 && !hasSpentAll(); ) {
      promising.clear(variable);
      if (variable <= variables && domains.isOpen(variable) && !probeBothWays(variable)) {
        return false;
      }
      int next = promising.nextSetBit(variable);
      variable = next < 0 ? promising.nextSetBit(0) : next;
    }
    return true;
  }

  private boolean probeBothWays(int variable) {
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
