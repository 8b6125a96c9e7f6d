package org.puzzlemill.solver.engine.search;

import org.puzzlemill.solver.core.Settings;
import org.puzzlemill.solver.core.Stage;
import org.puzzlemill.solver.engine.bp.Favourites;
import org.puzzlemill.solver.engine.bp.Odds;
import org.puzzlemill.solver.engine.bp.WeightedSettings;
import org.puzzlemill.solver.engine.evidence.Attempt;
import org.puzzlemill.solver.engine.model.Domains;

/**
 * Decimation by fractional BP that takes a step back when it fails, and starts afresh with a random
 * bias when that happens too often. It looks for two solutions at most. A run that has been through
 * both sides of every step is a complete search, and only then is anything proven.
 */
final class Guided implements Branching {
  private static final Settings FRACTIONAL = Settings.DEFAULT.with(Settings.BP, "fractional");
  private static final int FIRST_SWEEPS = 100;
  private static final int LATER_SWEEPS = 5;
  private static final int FAILURES_OF_A_RUN = 30;

  static final int RUNS_OF_A_TURN = 4;

  private final Odds odds;
  private final Favourites favourites;
  private int sweeps;

  private Guided(Domains domains) {
    odds = new Odds(domains, WeightedSettings.of(FRACTIONAL, domains.model().answers().values()));
    favourites = new Favourites(odds);
  }

  /**
   * Makes up to so many runs, counted on from the earlier ones. The very first has no bias. A
   * solution that two runs find nothing near is likely the only one, so that ends the turn.
   */
  static void search(Attempt<?> attempt, Domains domains, int earlier, int runs) {
    if (!domains.start()) {
      attempt.noMore(Stage.DPLL);
      return;
    }
    Guided beliefs = new Guided(domains);
    int lonely = 0;
    for (int run = earlier;
        run < earlier + runs && attempt.isOpen() && attempt.found() < 2 && lonely < 2;
        run++) {
      if (run > 0) {
        beliefs.odds.scramble(attempt.random(run));
      }
      beliefs.sweeps = FIRST_SWEEPS;
      new Backtracking(attempt, domains, Stage.GUIDED, beliefs).run();
      lonely += attempt.found();
    }
  }

  @Override
  public int choose() {
    odds.focus();
    for (; sweeps > 0; sweeps--) {
      odds.sweep();
    }
    sweeps = LATER_SWEEPS;
    int[] literals = favourites.next();
    return literals.length == 0 ? NOTHING_OPEN : literals[0];
  }

  @Override
  public boolean isOverBudget(int decisions, int failures) {
    return failures >= FAILURES_OF_A_RUN;
  }
}
