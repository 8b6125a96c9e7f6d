package org.puzzlemill.solver.engine.bp;

import java.util.Arrays;
import java.util.SplittableRandom;
import org.puzzlemill.solver.engine.model.Domains;

/**
 * Survey propagation, after Mézard, Parisi and Zecchina, on a model that has clauses alone. A
 * clause sends each variable the chance η that all its other variables are pushed away from it, and
 * so that it warns this one. Where BP weighs solutions, this weighs clusters of solutions.
 */
public final class Surveys implements Weights {
  /** The change at which the surveys count as converged. */
  public static final double TOLERANCE = 0.01;

  /** No warning is surer, so that a product can always be taken apart again. */
  private static final double LEAST_CALM = 1e-9;

  private static final double TINY = 1e-300;

  private final Domains domains;
  private final OpenGraph graph;

  /** By the number of an edge: 1 − η. */
  private final double[] calm;

  /** By the code of a literal: the chance that none of its clauses warns. */
  private final double[] unwarned;

  private final double[] same;
  private final double[] pushed;

  public Surveys(Domains domains, SplittableRandom random) {
    this.domains = domains;
    graph = new OpenGraph(domains);
    calm = new double[graph.edges()];
    unwarned = new double[2 * domains.model().variables() + 2];
    same = new double[graph.longest()];
    pushed = new double[same.length];
    Arrays.setAll(calm, edge -> random.nextDouble(0.5, 1));
    focus();
  }

  @Override
  public Domains domains() {
    return domains;
  }

  @Override
  public void focus() {
    graph.focus();
    Arrays.fill(unwarned, 1);
    for (int edge = 0; edge < graph.edges(); edge++) {
      unwarned[Domains.code(graph.literals[edge])] *= calm[graph.numbers[edge]];
    }
  }

  @Override
  public double iterate() {
    double residual = 0;
    for (int clause = 0; clause < graph.size; clause++) {
      int first = graph.first[clause];
      int size = graph.first[clause + 1] - first;
      domains.meter().spend(size);
      double all = 1;
      for (int i = 0; i < size; i++) {
        int code = Domains.code(graph.literals[first + i]);
        double s = Math.min(1, unwarned[code] / calm[graph.numbers[first + i]]);
        double o = unwarned[code ^ 1];
        same[i] = s;
        pushed[i] = Math.max(1e-30, (s - s * o) / (s + o - s * o + TINY));
        all *= pushed[i];
      }
      for (int i = 0; i < size; i++) {
        double now = Math.max(LEAST_CALM, 1 - all / pushed[i]);
        residual = Math.max(residual, Math.abs(now - calm[graph.numbers[first + i]]));
        calm[graph.numbers[first + i]] = now;
        unwarned[Domains.code(graph.literals[first + i])] = same[i] * now;
      }
    }
    return residual;
  }

  /**
   * The clusters in which the literal is forced, and half of those in which its variable is free.
   */
  @Override
  public double weight(int literal) {
    double own = unwarned[Domains.code(literal)];
    double opposite = unwarned[Domains.code(-literal)];
    return opposite * (1 - own / 2) + TINY;
  }
}
