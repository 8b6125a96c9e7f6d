package org.puzzlemill.solver.bp;

import java.util.Arrays;
import java.util.function.Supplier;
import org.puzzlemill.solver.core.BpReport;
import org.puzzlemill.solver.engine.Attempt;
import org.puzzlemill.solver.engine.Deadline;
import org.puzzlemill.solver.engine.Meter;

/**
 * Sum-product or max-product on clauses. A message is a weight for 0 and one for 1, side by side.
 *
 * <p>Both kinds of node combine "all my edges but this one" from what lies before the edge and what
 * lies after it. That takes no division or subtraction, so a weight of zero stays exact.
 */
public final class WeightedClauseBp {
  /** Past this, the messages would take over a hundred megabytes. */
  private static final int MAX_EDGES = 2_000_000;

  private final FactorGraph graph;
  private final WeightedSettings settings;
  private final byte[] values;
  private final Meter meter;
  private final double[] toFactor;
  private final double[] toVariable;

  /** By edge: the pair of weights that the edges before it combine to. */
  private final double[] before;

  private double residual;
  private boolean zeroWeight;

  /** A variable's prior is uniform unless it has one of the values 0 and 1. */
  WeightedClauseBp(FactorGraph graph, WeightedSettings settings, byte[] values, Deadline deadline) {
    this.graph = graph;
    this.settings = settings;
    this.values = values;
    meter = new Meter(deadline);
    toFactor = new double[2 * graph.literal.length];
    toVariable = new double[toFactor.length];
    before = new double[toFactor.length];
    Arrays.setAll(toFactor, at -> prior(graph.variableOf(at / 2), at % 2));
    Arrays.fill(toVariable, 0.5);
  }

  /** Reports to the attempt, whose answer is the first variables. */
  public static void run(
      FactorGraph graph,
      WeightedSettings settings,
      byte[] values,
      Attempt<?> attempt,
      Deadline deadline) {
    if (graph.literal.length > MAX_EDGES) {
      attempt.report(BpReport.tooLarge());
      return;
    }
    WeightedClauseBp bp = new WeightedClauseBp(graph, settings, values, deadline);
    Supplier<double[][]> beliefs = () -> bp.beliefs(attempt.puzzle().answerSize());
    WeightedSettings.Step step;
    int iteration = 0;
    do {
      bp.iterate();
      step = new WeightedSettings.Step(++iteration, bp.residual, bp.zeroWeight, beliefs, 0);
    } while (!settings.concludes(attempt, step, deadline));
  }

  /** An iteration that the deadline cuts short has a residual of 1. */
  void iterate() {
    residual = 0;
    try {
      for (int factor = 0; factor < graph.factors; factor++) {
        if (settings.sequential()) {
          listen(factor);
        }
        speak(factor);
      }
      for (int variable = 0; variable < graph.variables && !settings.sequential(); variable++) {
        answer(variable);
      }
    } catch (Deadline.Expired e) {
      residual = 1;
    }
  }

  /** By variable and value, scaled to sum to 1. */
  double[][] beliefs(int variables) {
    double[][] beliefs = new double[variables][];
    Arrays.setAll(beliefs, variable -> product(variable, -1));
    return beliefs;
  }

  /**
   * A literal that holds is worth every assignment of the others, which is 1 on the scale used
   * here. One that fails is worth those in which some other holds.
   */
  private void speak(int factor) {
    int first = graph.firstEdge[factor];
    int end = graph.firstEdge[factor + 1];
    meter.spend(end - first);
    zeroWeight |= first == end;
    double none = 1;
    double some = 0;
    for (int edge = first; edge < end; edge++) {
      before[2 * edge] = none;
      before[2 * edge + 1] = some;
      some = join(some, none * scaled(edge, graph.wanted(edge)));
      none *= scaled(edge, 1 - graph.wanted(edge));
    }
    double someAfter = 0;
    for (int edge = end - 1; edge >= first; edge--) {
      double fails = join(before[2 * edge + 1], before[2 * edge] * someAfter);
      int wanted = graph.wanted(edge);
      damp(toVariable, edge, wanted == 0 ? 1 : fails, wanted == 1 ? 1 : fails);
      someAfter = join(scaled(edge, wanted), scaled(edge, 1 - wanted) * someAfter);
    }
  }

  /** An incoming weight, scaled so that the edge's two join to 1. */
  private double scaled(int edge, int value) {
    return toFactor[2 * edge + value] / join(toFactor[2 * edge], toFactor[2 * edge + 1]);
  }

  private double join(double a, double b) {
    return settings.max() ? Math.max(a, b) : a + b;
  }

  /** Updates a variable's messages to all of its factors. */
  private void answer(int variable) {
    int first = graph.firstOfVariable[variable];
    int end = graph.firstOfVariable[variable + 1];
    meter.spend(end - first);
    double[] running = {prior(variable, 0), prior(variable, 1)};
    for (int i = first; i < end; i++) {
      before[2 * i] = running[0];
      before[2 * i + 1] = running[1];
      multiply(running, graph.edges[i]);
    }
    Arrays.fill(running, 1);
    for (int i = end - 1; i >= first; i--) {
      damp(toFactor, graph.edges[i], before[2 * i] * running[0], before[2 * i + 1] * running[1]);
      multiply(running, graph.edges[i]);
    }
  }

  /** Updates the messages to one factor. A variable in n clauses costs n steps in each. */
  private void listen(int factor) {
    for (int edge = graph.firstEdge[factor]; edge < graph.firstEdge[factor + 1]; edge++) {
      int variable = graph.variableOf(edge);
      meter.spend(graph.firstOfVariable[variable + 1] - graph.firstOfVariable[variable]);
      double[] proposal = product(variable, edge);
      damp(toFactor, edge, proposal[0], proposal[1]);
    }
  }

  private double[] product(int variable, int exceptEdge) {
    double[] product = {prior(variable, 0), prior(variable, 1)};
    for (int i = graph.firstOfVariable[variable]; i < graph.firstOfVariable[variable + 1]; i++) {
      if (graph.edges[i] != exceptEdge) {
        multiply(product, graph.edges[i]);
      }
    }
    return product;
  }

  /** Scales at every step, as a product of many weights would otherwise vanish. */
  private void multiply(double[] product, int edge) {
    double zero = product[0] * toVariable[2 * edge];
    double one = product[1] * toVariable[2 * edge + 1];
    double sum = Math.max(zero + one, Double.MIN_VALUE);
    product[0] = zero / sum;
    product[1] = one / sum;
  }

  private void damp(double[] messages, int edge, double zero, double one) {
    zeroWeight |= zero + one == 0;
    for (int value = 0; value < 2 && zero + one > 0; value++) {
      double old = messages[2 * edge + value];
      double mixed =
          settings.damping() * old
              + (1 - settings.damping()) * ((value == 0 ? zero : one) / (zero + one));
      messages[2 * edge + value] = mixed;
      residual = Math.max(residual, Math.abs(mixed - old));
    }
  }

  private double prior(int variable, int value) {
    return values[variable] == BooleanClauseBp.OPEN ? 0.5 : values[variable] == value ? 1 : 0;
  }
}
