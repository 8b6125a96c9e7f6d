package org.puzzlemill.solver.engine.bp;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.SplittableRandom;
import java.util.stream.IntStream;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.puzzlemill.solver.engine.limits.Deadline;
import org.puzzlemill.solver.engine.model.Answers;
import org.puzzlemill.solver.engine.model.Domains;
import org.puzzlemill.solver.engine.model.Factor;
import org.puzzlemill.solver.engine.model.Messages;
import org.puzzlemill.solver.engine.model.Model;
import org.puzzlemill.solver.engine.model.Wiring;
import org.puzzlemill.solver.engine.sat.Clauses;

class OddsTest {

  /** Each clause has one old variable and some new ones, so the graph has no cycle. */
  private static List<int[]> tree(SplittableRandom random, Model clauses) {
    List<int[]> tree = new ArrayList<>();
    clauses.newVariable();
    while (clauses.variables() < 10) {
      int old = random.nextInt(1, clauses.variables() + 1);
      int[] fresh = clauses.newVariables(random.nextInt(tree.isEmpty() ? 0 : 1, 4));
      tree.add(
          IntStream.concat(IntStream.of(old), Arrays.stream(fresh))
              .map(variable -> random.nextBoolean() ? variable : -variable)
              .toArray());
      clauses.add(tree.get(tree.size() - 1));
    }
    return tree;
  }

  @ParameterizedTest
  @CsvSource({"false, false", "false, true", "true, false", "true, true"})
  void onATreeTheBeliefsAreExact(boolean max, boolean sequential) {
    for (int seed = 0; seed < 40; seed++) {
      Model clauses = new Model(new Answers.Truths(0), Deadline.never());
      List<int[]> tree = tree(new SplittableRandom(seed), clauses);
      int variables = clauses.variables();
      Odds bp =
          new Odds(
              new Domains(clauses.finish(), Deadline.never()),
              new WeightedSettings(max, 1, 0, 0, 0, sequential, false));
      IntStream.range(0, 2 * variables).forEach(iteration -> bp.iterate());
      int[] models =
          IntStream.range(0, 1 << variables)
              .filter(
                  bits ->
                      tree.stream()
                          .allMatch(
                              clause ->
                                  Arrays.stream(clause)
                                      .anyMatch(
                                          literal ->
                                              (((bits >> (Math.abs(literal) - 1)) & 1) == 1)
                                                  == (literal > 0))))
              .toArray();

      for (int variable = 0; variable < variables; variable++) {
        int bit = 1 << variable;
        double share =
            (double) Arrays.stream(models).filter(bits -> (bits & bit) != 0).count()
                / models.length;
        double exact = max && share > 0 && share < 1 ? 0.5 : share;
        assertThat(bp.weight(variable + 1) / (1 + bp.weight(variable + 1)))
            .as("seed %d", seed)
            .isCloseTo(exact, within(1e-12));
      }
    }
  }

  /** The example of the manual: a cell has three digits, with the odds 4, 1 and 1. */
  @ParameterizedTest
  @CsvSource({"1, 2, 0.2", "0.8, 1.4286, 0.1923", "0, 0.6667, 0.1667"})
  void aFractionCapsHowSureExactlyOneIs(double fraction, double first, double other) {
    Model model = new Model(new Answers.Truths(3), Deadline.never());
    model.require(new Prior(1, 4));
    model.exactlyOne(1, 2, 3);
    Odds odds =
        new Odds(
            new Domains(model.finish(), Deadline.never()),
            new WeightedSettings(false, fraction, 0, 1, 0, true, false));

    odds.sweep();

    assertThat(odds.weight(1)).isCloseTo(first, within(1e-4));
    assertThat(odds.weight(2)).isCloseTo(other, within(1e-4));
  }

  /** A factor that allows anything, and gives one variable these odds. */
  private record Prior(int variable, double odds) implements Factor {
    @Override
    public int[] scope() {
      return new int[] {variable};
    }

    @Override
    public void send(Messages messages) {
      messages.put(0, 1, odds);
    }

    @Override
    public void wire(Wiring wiring) {}

    @Override
    public void encode(Clauses clauses) {}
  }
}
