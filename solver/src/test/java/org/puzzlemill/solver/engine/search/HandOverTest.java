package org.puzzlemill.solver.engine.search;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.puzzlemill.solver.cnf.Cnf;
import org.puzzlemill.solver.core.Stage;
import org.puzzlemill.solver.engine.evidence.Attempt;
import org.puzzlemill.solver.engine.limits.Deadline;
import org.puzzlemill.solver.engine.model.Domains;
import org.puzzlemill.solver.puzzles.catalog.Genres;

class HandOverTest {
  /** Tries each variable one way first, for so many decisions. */
  private record OneWay(Domains domains, int sign, int budget) implements Branching {
    @Override
    public int choose() {
      return sign * domains.firstOpen(4);
    }

    @Override
    public boolean isOverBudget(int decisions, int failures) {
      return decisions == budget;
    }
  }

  @ParameterizedTest
  @CsvSource({"1, 1", "1, -1", "-1, 1"})
  void noSolutionCountsTwiceWhateverTheFirstSearchsBudget(int firstWay, int secondWay) {
    Cnf anyOfFour = new Cnf(4, new int[] {1, 2, 3, 4, 0});
    for (int budget = 0; budget <= 15; budget++) {
      Attempt<Cnf> attempt = new Attempt<>(anyOfFour, 100, Long.MAX_VALUE);
      Domains domains = Genres.rulesOf(anyOfFour).domains(Deadline.never());
      assertThat(domains.start()).isTrue();

      new Backtracking(attempt, domains, Stage.DPLL, new OneWay(domains, firstWay, budget)).run();
      new Backtracking(
              attempt, domains, Stage.DPLL, new OneWay(domains, secondWay, Integer.MAX_VALUE))
          .run();

      assertThat(attempt.isSettled()).isTrue();
      assertThat(attempt.found()).as("after a budget of %d", budget).isEqualTo(15);
    }
  }
}
