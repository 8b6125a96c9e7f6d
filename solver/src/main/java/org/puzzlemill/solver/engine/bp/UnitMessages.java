package org.puzzlemill.solver.engine.bp;

import java.util.Arrays;
import java.util.stream.IntStream;

/**
 * The state of weighted BP on all-different factors, for as many problems as the trellis has lanes.
 * An edge is a variable's place in a factor; its weights are laid out by value, then lane.
 */
public final class UnitMessages {
  private final Trellis trellis;
  private final WeightedSettings settings;
  private final int[][] factors;
  private final int[][] edgesOf;
  private final int size;
  private final int width;

  /** The doubles of one message, over all lanes. */
  private final int span;

  private final double[] priors;
  private final double[] toFactor;
  private final double[] toVariable;
  private final double[] proposals;
  private final double[] product;
  private final Trellis.Change change;

  /** Each factor lists as many variables as there are values. */
  public UnitMessages(Trellis trellis, WeightedSettings settings, int variables, int[][] factors) {
    this.trellis = trellis;
    this.settings = settings;
    this.factors = factors;
    size = factors[0].length;
    width = trellis.width;
    span = size * width;
    edgesOf = new int[variables][0];
    for (int edge = 0; edge < factors.length * size; edge++) {
      int variable = factors[edge / size][edge % size];
      edgesOf[variable] =
          IntStream.concat(Arrays.stream(edgesOf[variable]), IntStream.of(edge)).toArray();
    }
    priors = new double[variables * span];
    toFactor = new double[factors.length * size * span];
    toVariable = new double[toFactor.length];
    proposals = new double[size * span];
    product = new double[span];
    change = new Trellis.Change(width);
  }

  public int lanes() {
    return width;
  }

  /** Starts a lane afresh, with priors that are uniform over each variable's set of values. */
  public void start(int lane, long[] allowed) {
    for (int variable = 0; variable < allowed.length; variable++) {
      for (int value = 0; value < size; value++) {
        int at = value * width + lane;
        double prior =
            ((allowed[variable] >> value) & 1) == 0 ? 0 : 1.0 / Long.bitCount(allowed[variable]);
        priors[variable * span + at] = prior;
        for (int edge : edgesOf[variable]) {
          toFactor[edge * span + at] = prior;
          toVariable[edge * span + at] = 1.0 / size;
        }
      }
    }
  }

  /** Takes from a lane's priors the values that are no longer allowed, and keeps its messages. */
  public void restrict(int lane, long[] allowed) {
    for (int variable = 0; variable < allowed.length; variable++) {
      for (int value = 0; value < size; value++) {
        int at = value * width + lane;
        if (((allowed[variable] >> value) & 1) == 0) {
          priors[variable * span + at] = 0;
          for (int edge : edgesOf[variable]) {
            toFactor[edge * span + at] = 0;
          }
        }
      }
    }
  }

  /** Updates every message once, in every lane. */
  public void iterate() {
    change.reset();
    if (settings.sequential()) {
      for (int factor = 0; factor < factors.length; factor++) {
        listen(factor);
        speak(factor);
      }
    } else {
      for (int factor = 0; factor < factors.length; factor++) {
        speak(factor);
      }
      for (int factor = 0; factor < factors.length; factor++) {
        listen(factor);
      }
    }
  }

  /** The largest change of a weight during the last iteration. */
  public double residual(int lane) {
    return change.residual[lane];
  }

  /** Whether the last iteration proposed a message without any positive weight. */
  public boolean metZeroWeight(int lane) {
    return change.leastSum[lane] == 0;
  }

  /** By variable and value, scaled to sum to 1. */
  public double[][] beliefs(int lane) {
    double[][] beliefs = new double[edgesOf.length][size];
    for (int variable = 0; variable < beliefs.length; variable++) {
      multiply(variable, -1);
      double sum = sum(product, 0, lane);
      for (int value = 0; value < size && sum > 0; value++) {
        beliefs[variable][value] = product[value * width + lane] / sum;
      }
    }
    return beliefs;
  }

  /** Updates a factor's messages to its variables. */
  private void speak(int factor) {
    trellis.messages(size, settings.max(), toFactor, factor * size * span, proposals);
    for (int place = 0; place < size; place++) {
      damp(proposals, place * span, toVariable, (factor * size + place) * span);
    }
  }

  /** Updates the messages to a factor from its variables. */
  private void listen(int factor) {
    for (int place = 0; place < size; place++) {
      int edge = factor * size + place;
      multiply(factors[factor][place], edge);
      damp(product, 0, toFactor, edge * span);
    }
  }

  private void multiply(int variable, int exceptEdge) {
    System.arraycopy(priors, variable * span, product, 0, span);
    for (int edge : edgesOf[variable]) {
      if (edge != exceptEdge) {
        trellis.multiply(product, toVariable, edge * span, span);
      }
    }
  }

  private void damp(double[] proposal, int from, double[] stored, int to) {
    trellis.damp(proposal, from, stored, to, span, settings.damping(), change);
  }

  private double sum(double[] weights, int from, int lane) {
    double sum = 0;
    for (int value = 0; value < size; value++) {
      sum += weights[from + value * width + lane];
    }
    return sum;
  }
}
