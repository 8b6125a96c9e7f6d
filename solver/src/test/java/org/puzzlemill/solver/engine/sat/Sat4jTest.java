package org.puzzlemill.solver.engine.sat;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.time.Duration;
import java.util.Arrays;
import java.util.List;
import java.util.SplittableRandom;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import org.puzzlemill.solver.engine.limits.Deadline;
import org.puzzlemill.solver.engine.limits.Meter;
import org.sat4j.core.VecInt;
import org.sat4j.minisat.SolverFactory;
import org.sat4j.minisat.core.ISimplifier;
import org.sat4j.minisat.core.Solver;
import org.sat4j.specs.ISolver;
import org.sat4j.specs.IVecInt;
import org.sat4j.tools.ModelIterator;

class Sat4jTest {
  /** A counter for these would be too large, so Sat4j counts by itself. */
  @ParameterizedTest
  @ValueSource(ints = {69, 70, 80, 81})
  void aVeryLongCountKeepsItsBounds(int truths) {
    Sat4j sat = new Sat4j(Deadline.never());
    int[] variables = sat.newVariables(200);
    sat.between(70, 80, variables);
    for (int variable : variables) {
      sat.add(variable <= truths ? variable : -variable);
    }

    assertThat(sat.solve()).isEqualTo(70 <= truths && truths <= 80);
  }

  private static final Deadline NEVER = Deadline.after(Duration.ofDays(1).toNanos());

  private static List<int[]> randomClauses(int variables, int count, int length, long seed) {
    SplittableRandom random = new SplittableRandom(seed);
    return Stream.generate(
            () ->
                random
                    .ints(1, variables + 1)
                    .distinct()
                    .limit(length)
                    .map(variable -> random.nextBoolean() ? variable : -variable)
                    .toArray())
        .limit(count)
        .toList();
  }

  @Test
  void theFencesLeaveTheSearchAsItIs() throws Exception {
    for (int seed = 0; seed < 20; seed++) {
      Sat4j fenced = new Sat4j(NEVER);
      ISolver bare = SolverFactory.newDefault();
      bare.setTimeoutOnConflicts(Integer.MAX_VALUE);
      int[] variables = fenced.newVariables(120);
      for (int[] clause : randomClauses(variables.length, 480, 3, seed)) {
        fenced.add(clause);
        bare.addClause(new VecInt(clause));
      }
      bare.newVar(variables.length);

      boolean hasModel = bare.isSatisfiable();
      assertThat(fenced.solve()).as("seed " + seed).isEqualTo(hasModel);
      if (hasModel) {
        assertThat(Arrays.stream(variables).filter(fenced::isTrue).toArray())
            .as("seed " + seed)
            .isEqualTo(Arrays.stream(variables).filter(bare::model).toArray());
      }
    }
  }

  @Test
  void longClausesHaveTheModelsOfBruteForce() throws Exception {
    int variables = 9;
    for (int seed = 0; seed < 30; seed++) {
      List<int[]> clauses = randomClauses(variables, 40 + 3 * seed, 3 + seed % 4, seed);
      Solver<?> solver = (Solver<?>) SolverFactory.newDefault();
      solver.setTimeoutOnConflicts(Integer.MAX_VALUE);
      for (int[] literals : clauses) {
        LongClause clause =
            new LongClause(solver.dimacs2internal(new VecInt(literals)), solver.getVocabulary());
        clause.register();
        solver.addConstr(clause);
      }
      long models = 0;
      for (ISolver all = new ModelIterator(solver); all.isSatisfiable(); all.model()) {
        models++;
      }

      assertThat(models)
          .as("seed " + seed)
          .isEqualTo(
              IntStream.range(0, 1 << variables)
                  .filter(bits -> clauses.stream().allMatch(clause -> holds(clause, bits)))
                  .count());
    }
  }

  private static boolean holds(int[] clause, int bits) {
    return Arrays.stream(clause)
        .anyMatch(literal -> (((bits >> (Math.abs(literal) - 1)) & 1) == 1) == (literal > 0));
  }

  @Test
  void aClauseThatRisesAndFallsIsTakenIn() {
    int half = 50_000;
    Sat4j sat = new Sat4j(NEVER);
    sat.newVariables(2 * half);

    sat.add(
        IntStream.range(0, 2 * half).map(i -> i < half ? 2 * i + 1 : 4 * half - 2 * i).toArray());
    IntStream.rangeClosed(1, 2 * half).filter(i -> i != half).forEach(i -> sat.add(-i));

    assertThat(sat.solve()).isTrue();
    assertThat(sat.isTrue(half)).isTrue();
  }

  @Test
  void aPassedDeadlineStopsTheTakingInOfOneClause() {
    Sat4j sat = new Sat4j(Deadline.after(0));

    assertThatThrownBy(() -> sat.add(sat.newVariables(100_000)))
        .isInstanceOf(Deadline.Expired.class);
  }

  @Test
  void aPassedDeadlineStopsTheShorteningOfOneClause() {
    AtomicInteger literals = new AtomicInteger();
    ISimplifier counter = clause -> literals.addAndGet(clause.size() - 1);
    IVecInt clause = new VecInt(100_000, 2);

    assertThatThrownBy(
            () -> new MeteredSimplifier(counter, new Meter(Deadline.after(0))).simplify(clause))
        .isInstanceOf(Deadline.Expired.class);
    assertThat(literals.get()).isBetween(1, 1000);
  }
}
