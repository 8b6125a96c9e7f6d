package org.puzzlemill.solver.engine.sat;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.SplittableRandom;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.puzzlemill.solver.engine.limits.Deadline;

class ClauseLearnerTest {
  /**
   * Near the threshold, the larger formulas take thousands of conflicts, with restarts and
   * forgetting.
   */
  @Tag("long")
  @ParameterizedTest
  @CsvSource({"5, 300", "40, 100", "180, 8"})
  void itAgreesWithSat4jAndItsModelsHold(int variables, int formulas) {
    Set<Boolean> seen = new HashSet<>();
    for (int seed = 0; seed < formulas; seed++) {
      SplittableRandom random = new SplittableRandom(seed);
      List<int[]> clauses =
          Stream.generate(
                  () ->
                      random
                          .ints(3, 1, variables + 1)
                          .map(variable -> random.nextBoolean() ? variable : -variable)
                          .toArray())
              .limit(variables * 43L / 10)
              .toList();
      SatSolver learner = new ClauseLearner(Deadline.never());
      SatSolver sat4j = new Sat4j(Deadline.never());
      for (SatSolver solver : List.of(learner, sat4j)) {
        solver.newVariables(variables);
        clauses.forEach(solver::add);
      }
      boolean hasModel = learner.solve();

      assertThat(hasModel).as("seed %d", seed).isEqualTo(sat4j.solve());
      assertThat(clauses)
          .allMatch(
              clause ->
                  !hasModel
                      || IntStream.of(clause)
                          .anyMatch(literal -> learner.isTrue(Math.abs(literal)) == (literal > 0)));
      seen.add(hasModel);
    }
    assertThat(seen).hasSize(2);
  }

  @Test
  void clausesMayBeAddedBetweenModels() {
    SatSolver learner = new ClauseLearner(Deadline.never());
    int[] variables = learner.newVariables(12);
    learner.between(4, 4, variables);
    int models = 0;
    for (; learner.solve(); models++) {
      learner.add(
          IntStream.of(variables)
              .map(variable -> learner.isTrue(variable) ? -variable : variable)
              .toArray());
    }

    assertThat(models).isEqualTo(12 * 11 * 10 * 9 / 24);
  }
}
