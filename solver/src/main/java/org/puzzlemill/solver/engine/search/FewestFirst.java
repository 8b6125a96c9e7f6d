package org.puzzlemill.solver.engine.search;

import java.util.Arrays;
import org.puzzlemill.solver.engine.model.Domains;
import org.puzzlemill.solver.engine.model.IntVar;

/**
 * Guesses a digit where the fewest are left. A place whose guesses have failed counts as having
 * fewer, which keeps the search in the part of the board that is hard.
 */
final class FewestFirst implements Branching {
  private static final int MAX_DECISIONS = 3_000;

  private final Domains domains;
  private final IntVar[] places;
  private final int[] failuresAt;

  FewestFirst(Domains domains) {
    this.domains = domains;
    places = new IntVar[domains.model().answers().size()];
    Arrays.setAll(places, domains.model()::answerAt);
    failuresAt = new int[places.length];
  }

  @Override
  public int choose() {
    domains.meter().spend(places.length);
    IntVar best = null;
    double least = Double.MAX_VALUE;
    for (int place = 0; place < places.length; place++) {
      int count = 0;
      for (int word = 0; word < places[place].words(); word++) {
        count += Long.bitCount(domains.candidates(places[place], word));
      }
      if (count > 1 && count / (1.0 + failuresAt[place]) < least) {
        least = count / (1.0 + failuresAt[place]);
        best = places[place];
      }
    }
    int literal = best == null ? NOTHING_OPEN : best.firstLiteral();
    while (best != null && !domains.isOpen(literal)) {
      literal++;
    }
    return literal;
  }

  @Override
  public boolean take(Domains domains, int literal) {
    boolean holds = domains.assume(literal);
    int place = (Math.abs(literal) - 1) / places[0].size();
    if (!holds && place < places.length) {
      failuresAt[place]++;
    }
    return holds;
  }

  @Override
  public boolean isOverBudget(int decisions, int failures) {
    return decisions == MAX_DECISIONS;
  }
}
