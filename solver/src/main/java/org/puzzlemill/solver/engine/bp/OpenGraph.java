package org.puzzlemill.solver.engine.bp;

import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;
import org.puzzlemill.solver.engine.model.Domains;
import org.puzzlemill.solver.engine.model.Factor;

/**
 * The factors that still have something to say, each with an edge to every open literal of its own.
 * Weighted BP and local search run on this, so that a step costs less the more is known.
 */
public final class OpenGraph {
  private final Domains domains;

  // The graph as it was made, from which every later one is taken.
  private final Factor[] allFactors;
  private final int[] allTruths;
  private final int[] allFirst;
  private final int[] allLiterals;

  /** The factors in use. */
  public int size;

  final Factor[] factors;
  final int[] truths;

  /** By factor, its first edge; at last, where the edges end. */
  public final int[] first;

  /** By edge, its literal. */
  public final int[] literals;

  /** By edge, its number in the graph as it was made. Messages are kept under that number. */
  final int[] numbers;

  public OpenGraph(Domains domains) {
    this.domains = domains;
    List<Factor> stated = domains.model().factors();
    Factor[] kept = new Factor[stated.size()];
    int[] keptTruths = new int[kept.length];
    int[] starts = new int[kept.length + 1];
    int[] open = new int[64];
    for (Factor factor : stated) {
      int[] scope = factor.scope();
      domains.meter().spend(1 + scope.length);
      int end = starts[size];
      open =
          end + scope.length > open.length ? Arrays.copyOf(open, 2 * (end + scope.length)) : open;
      keptTruths[size] = 0;
      for (int literal : scope) {
        open[end] = literal;
        end += domains.isOpen(literal) ? 1 : 0;
        keptTruths[size] += domains.holds(literal) ? 1 : 0;
      }
      if (!factor.isIdle(keptTruths[size], end - starts[size])) {
        kept[size] = factor;
        starts[++size] = end;
      }
    }
    allFactors = Arrays.copyOf(kept, size);
    allTruths = Arrays.copyOf(keptTruths, size);
    allFirst = Arrays.copyOf(starts, size + 1);
    allLiterals = Arrays.copyOf(open, starts[size]);
    factors = allFactors.clone();
    truths = allTruths.clone();
    first = allFirst.clone();
    literals = allLiterals.clone();
    numbers = IntStream.range(0, literals.length).toArray();
  }

  public int edges() {
    return first[size];
  }

  /** The most edges that a factor has. */
  public int longest() {
    return IntStream.range(0, size)
        .map(factor -> first[factor + 1] - first[factor])
        .max()
        .orElse(0);
  }

  /** Follows the domains, which know at least what they knew when the graph was made. */
  void focus() {
    domains.meter().spend(allLiterals.length);
    size = 0;
    for (int factor = 0; factor < allFactors.length; factor++) {
      int end = first[size];
      int holding = allTruths[factor];
      for (int edge = allFirst[factor]; edge < allFirst[factor + 1]; edge++) {
        int literal = allLiterals[edge];
        literals[end] = literal;
        numbers[end] = edge;
        end += domains.isOpen(literal) ? 1 : 0;
        holding += domains.holds(literal) ? 1 : 0;
      }
      if (end > first[size] && !allFactors[factor].isIdle(holding, end - first[size])) {
        factors[size] = allFactors[factor];
        truths[size] = holding;
        first[++size] = end;
      }
    }
  }
}
