package org.puzzlemill.solver.engine.bp;

import java.util.Arrays;
import java.util.SplittableRandom;
import org.puzzlemill.solver.engine.model.Domains;
import org.puzzlemill.solver.engine.model.Messages;

/**
 * Fractional BP, sum-product and max-product on any model. A variable's belief is one number, the
 * odds that it is true, and is the product of its factors' messages. Each edge keeps the reciprocal
 * of its message, so that "all my other factors" takes one multiplication.
 */
public final class Odds implements Weights, Messages {
  /** No message is surer, so that a product can always be taken apart again. */
  private static final double SUREST_MESSAGE = 1e30;

  private static final double SUREST_BELIEF = 1e120;
  private static final double SUREST_FRACTION = 0.999;

  /** The most by which {@link #scramble} favours a value. */
  private static final double BIAS = 1.2;

  private final Domains domains;
  private final OpenGraph graph;
  private final WeightedSettings settings;
  private final double[] priors;
  private final double[] beliefs;

  /** By the number of an edge: the odds that its factor gives against the variable. */
  private final double[] against;

  /** By the number of an edge, under damping: what the variable last told the factor. */
  private final double[] heard;

  private double[] earlier = {};
  private double[] scratch = new double[64];
  private boolean isClamped;
  private boolean metZeroWeight;

  // The factor that speaks, and for each of its edges the variable's odds without that factor.
  private int speaker;
  private int first;
  private int size;
  private double[] others = new double[64];

  public Odds(Domains domains, WeightedSettings settings) {
    this.domains = domains;
    this.settings = settings;
    graph = new OpenGraph(domains);
    beliefs = new double[domains.model().variables() + 1];
    against = new double[graph.edges()];
    Arrays.fill(beliefs, 1);
    Arrays.fill(against, 1);
    priors = beliefs.clone();
    heard = settings.damping() == 0 ? new double[0] : against.clone();
  }

  @Override
  public Domains domains() {
    return domains;
  }

  @Override
  public void focus() {
    graph.focus();
    multiplyAfresh();
  }

  /** Forgets the messages, and gives each variable a slight random bias for good. */
  public void scramble(SplittableRandom random) {
    Arrays.fill(against, 1);
    Arrays.setAll(priors, variable -> random.nextDouble(1 / BIAS, BIAS));
    focus();
  }

  private void multiplyAfresh() {
    System.arraycopy(priors, 0, beliefs, 0, beliefs.length);
    for (int edge = 0; edge < graph.edges(); edge++) {
      int variable = Math.abs(graph.literals[edge]);
      beliefs[variable] = clamp(beliefs[variable] / against[graph.numbers[edge]], SUREST_BELIEF);
    }
  }

  /** An iteration, for a caller that has no use for the change. */
  public void sweep() {
    isClamped = false;
    for (speaker = 0; speaker < graph.size; speaker++) {
      first = graph.first[speaker];
      size = graph.first[speaker + 1] - first;
      domains.meter().spend(size);
      others = size > others.length ? new double[2 * size] : others;
      for (int i = 0; i < size; i++) {
        others[i] =
            beliefs[Math.abs(graph.literals[first + i])] * against[graph.numbers[first + i]];
      }
      for (int i = 0; i < size && heard.length > 0; i++) {
        int number = graph.numbers[first + i];
        heard[number] = damp(heard[number], others[i]);
        others[i] = heard[number];
      }
      graph.factors[speaker].send(this);
    }
    if (isClamped || !settings.sequential()) {
      multiplyAfresh();
    }
  }

  /**
   * The change is that of a message's share for "true". Fractional BP's messages may drift for ever
   * in ways that cancel, so there it is that of a belief.
   */
  @Override
  public double iterate() {
    double[] watched = settings.fraction() < 1 ? beliefs : against;
    earlier = earlier.length == watched.length ? earlier : new double[watched.length];
    System.arraycopy(watched, 0, earlier, 0, watched.length);
    sweep();
    double residual = 0;
    for (int edge = 0; edge < graph.edges(); edge++) {
      int at = settings.fraction() < 1 ? Math.abs(graph.literals[edge]) : graph.numbers[edge];
      double change = Math.abs(watched[at] - earlier[at]) / ((1 + watched[at]) * (1 + earlier[at]));
      residual = Math.max(residual, change);
    }
    return residual;
  }

  private static double share(double oddsAgainst) {
    return 1 / (1 + oddsAgainst);
  }

  @Override
  public boolean metZeroWeight() {
    return metZeroWeight;
  }

  @Override
  public double weight(int literal) {
    return literal > 0 ? beliefs[literal] : 1;
  }

  @Override
  public int size() {
    return size;
  }

  @Override
  public int truths() {
    return graph.truths[speaker];
  }

  @Override
  public int literal(int literal) {
    return graph.literals[first + literal];
  }

  @Override
  public double odds(int literal) {
    return graph.literals[first + literal] > 0 ? others[literal] : 1 / others[literal];
  }

  @Override
  public boolean isMax() {
    return settings.max();
  }

  @Override
  public double fraction() {
    return settings.fraction();
  }

  @Override
  public void put(int literal, double fails, double holds) {
    if (fails + holds == 0) {
      metZeroWeight = true;
      return;
    }
    int signed = graph.literals[first + literal];
    int number = graph.numbers[first + literal];
    double message = clamp(signed > 0 ? fails / holds : holds / fails, SUREST_MESSAGE);
    double old = against[number];
    against[number] = settings.damping() == 0 ? message : damp(old, message);
    if (settings.sequential()) {
      beliefs[Math.abs(signed)] =
          clamp(beliefs[Math.abs(signed)] * old / against[number], SUREST_BELIEF);
    }
  }

  /**
   * Sudoku's whole work, so the usual case has a loop of its own. A literal's own share keeps the
   * subtraction from cancelling and its belief from growing, so the sum alone needs a guard.
   */
  @Override
  public void putExactlyOne() {
    double sum = 0;
    int signs = 0;
    for (int i = 0; i < size; i++) {
      sum += others[i];
      signs |= graph.literals[first + i];
    }
    double fraction = settings.fraction();
    if (signs < 0
        || fraction > SUREST_FRACTION
        || sum > SUREST_MESSAGE
        || sum < 1 / SUREST_MESSAGE) {
      Messages.super.putExactlyOne();
      return;
    }
    for (int i = 0; i < size; i++) {
      double message = sum - fraction * others[i];
      against[graph.numbers[first + i]] = message;
      beliefs[graph.literals[first + i]] = others[i] / message + 1 / SUREST_BELIEF;
    }
  }

  /** Mixes two messages, each scaled so that its two weights sum to 1. */
  private double damp(double old, double proposed) {
    double kept = settings.damping() * share(old);
    double taken = (1 - settings.damping()) * share(proposed);
    return (kept * old + taken * proposed) / (kept + taken);
  }

  private double clamp(double odds, double surest) {
    if (odds <= surest && odds >= 1 / surest) {
      return odds;
    }
    isClamped |= surest == SUREST_BELIEF;
    return odds > 1 ? surest : 1 / surest;
  }

  @Override
  public double[] scratch(int length) {
    if (length > scratch.length) {
      scratch = new double[2 * length];
    }
    return scratch;
  }
}
