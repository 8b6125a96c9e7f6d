package org.puzzlemill.solver.search;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.puzzlemill.solver.cnf.Cnf;
import org.puzzlemill.solver.core.Stage;
import org.puzzlemill.solver.engine.Attempt;
import org.puzzlemill.solver.engine.Deadline;
import org.puzzlemill.solver.model.Domains;
import org.puzzlemill.solver.registry.Genres;

class HandOverTest {
  /** Tries each variable one way first, for so many decisions. */
  private static final class OneWay extends Backtracking {
    private final int sign;
    private final int budget;

    OneWay(Attempt<?> attempt, Domains domains, int sign, int budget) {
      super(attempt, domains, Stage.DPLL, attempt.wanted());
      this.sign = sign;
      this.budget = budget;
    }

    @Override
    int choose() {
      return sign * firstOpen();
    }

    @Override
    boolean isOverBudget() {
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

      new OneWay(attempt, domains, firstWay, budget).searchAll();
      boolean isComplete = new OneWay(attempt, domains, secondWay, Integer.MAX_VALUE).searchAll();

      assertThat(isComplete).isTrue();
      assertThat(attempt.found()).as("after a budget of %d", budget).isEqualTo(15);
    }
  }
}
