package org.puzzlemill.solver.engine.expressions;

import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.stream.Stream;
import org.puzzlemill.solver.engine.model.IntVar;
import org.puzzlemill.solver.engine.model.Model;
import org.puzzlemill.solver.engine.tables.Diagram;
import org.puzzlemill.solver.engine.tables.Table;

/**
 * A weighted sum is within bounds. It becomes a {@link Table} that reads the partial sums, and so
 * propagates exactly.
 */
final class BoundedSum implements Bool {
  /** Beyond any sum, and safe to compute with. */
  static final long UNBOUNDED = Long.MAX_VALUE / 4;

  private final Map<IntVar, Long> numbers = new LinkedHashMap<>();
  private final Map<Bool, Long> statements = new LinkedHashMap<>();
  private long least;
  private long most;
  private int literal;

  private BoundedSum(long least, long most) {
    this.least = least;
    this.most = most;
  }

  static Bool of(Int sum, long least, long most) {
    BoundedSum comparison = new BoundedSum(least, most);
    comparison.add(sum, 1);
    comparison.numbers.values().removeIf(weight -> weight == 0);
    comparison.statements.values().removeIf(weight -> weight == 0);
    return comparison.numbers.isEmpty()
            && comparison.statements.values().stream().allMatch(weight -> Math.abs(weight) == 1)
        ? comparison.asCount()
        : comparison;
  }

  private void add(Int term, long weight) {
    if (term instanceof Int.Variable variable) {
      numbers.merge(variable.number(), weight, Long::sum);
    } else if (term instanceof Int.HowMany count) {
      for (Bool statement : count.statements().parts) {
        statements.merge(statement, weight, Long::sum);
      }
    } else if (term instanceof Int.Sum sum) {
      least -= weight * sum.constant();
      most -= weight * sum.constant();
      for (int i = 0; i < sum.terms().size(); i++) {
        add(sum.terms().get(i), weight * sum.weights().get(i));
      }
    }
  }

  /** To subtract a statement is to add its negation, less 1. */
  private Bool asCount() {
    long negated = statements.values().stream().filter(weight -> weight < 0).count();
    return Counted.of(
        least + negated,
        most + negated,
        statements.entrySet().stream()
            .map(term -> term.getValue() < 0 ? term.getKey().not() : term.getKey())
            .toArray(Bool[]::new));
  }

  @Override
  public void stateOn(Model model) {
    state(true, model);
  }

  @Override
  public int literalOn(Model model) {
    if (literal == 0) {
      literal = state(false, model).firstLiteral() + 1;
    }
    return literal;
  }

  /** Returns the table's last variable, which is 1 if the sum is within its bounds. */
  private IntVar state(boolean mustHold, Model model) {
    Map<IntVar, Long> terms = new LinkedHashMap<>(numbers);
    statements.forEach(
        (statement, weight) -> {
          IntVar bit = model.newInt(0, 1);
          model.require(statement.is(new Literal(bit.firstLiteral() + 1)));
          terms.put(bit, weight);
        });
    IntVar result = model.newInt(mustHold ? 1 : 0, 1);
    IntVar[] places =
        Stream.concat(terms.keySet().stream(), Stream.of(result)).toArray(IntVar[]::new);
    long[] weights = terms.values().stream().mapToLong(weight -> weight).toArray();
    long[] lowest = new long[weights.length];
    Arrays.setAll(
        lowest, i -> weights[i] * (weights[i] > 0 ? places[i].least() : places[i].most()));
    long base = Arrays.stream(lowest).sum();
    // The state is the sum so far above its lowest. All that are too high are one state.
    model.require(
        Table.of(
            places,
            (state, place, value) ->
                place < weights.length
                    ? Math.min(
                        state + weights[place] * value - lowest[place],
                        Math.max(0, most - base + 1))
                    : (least <= base + state && base + state <= most) == (value == 1)
                        ? 0
                        : Diagram.DEAD));
    return result;
  }
}
