package org.puzzlemill.solver.bp;

import java.util.Arrays;
import org.puzzlemill.solver.sat.ClauseList;

/**
 * The factor graph of some clauses: a factor for each clause, and an edge for each of its literals.
 * Edges are numbered clause by clause, and variables from 0.
 */
public final class FactorGraph {
  final int variables;
  final int factors;

  // By edge.
  final int[] literal;
  final int[] factorOf;

  /** By factor, its first edge. */
  final int[] firstEdge;

  /** The edges, variable by variable, and where each variable's start. */
  final int[] edges;

  final int[] firstOfVariable;

  public FactorGraph(ClauseList clauses) {
    variables = clauses.variableCount();
    literal = clauses.literals();
    firstEdge = clauses.starts();
    factors = firstEdge.length - 1;
    factorOf = new int[literal.length];
    for (int factor = 0; factor < factors; factor++) {
      Arrays.fill(factorOf, firstEdge[factor], firstEdge[factor + 1], factor);
    }
    firstOfVariable = new int[variables + 1];
    for (int edge = 0; edge < literal.length; edge++) {
      firstOfVariable[variableOf(edge)]++;
    }
    for (int variable = 0; variable < variables; variable++) {
      firstOfVariable[variable + 1] += firstOfVariable[variable];
    }
    edges = new int[literal.length];
    for (int edge = literal.length - 1; edge >= 0; edge--) {
      edges[--firstOfVariable[variableOf(edge)]] = edge;
    }
  }

  int variableOf(int edge) {
    return Math.abs(literal[edge]) - 1;
  }

  /** The value of the edge's variable, 0 or 1, that satisfies its factor. */
  int wanted(int edge) {
    return literal[edge] > 0 ? 1 : 0;
  }

  int size(int factor) {
    return firstEdge[factor + 1] - firstEdge[factor];
  }
}
