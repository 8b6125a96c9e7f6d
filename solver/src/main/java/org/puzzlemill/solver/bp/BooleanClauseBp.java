package org.puzzlemill.solver.bp;

import java.util.Arrays;
import java.util.stream.IntStream;
import org.puzzlemill.solver.core.BpReport;
import org.puzzlemill.solver.core.Solution;
import org.puzzlemill.solver.engine.Attempt;

/**
 * Boolean BP on clauses. A clause can only say "impossible" once all its other literals are false,
 * so this is unit propagation, and only the messages that change need to be looked at.
 */
public final class BooleanClauseBp {
  /** The value of a variable that may still be 0 or 1. */
  public static final byte OPEN = -1;

  private final FactorGraph graph;
  private final byte[] values;

  /** By factor: the literals that are not known to be false. */
  private final int[] possible;

  /** The variables in the order in which they were fixed. */
  private final int[] fixed;

  private int fixedCount;
  private boolean contradicted;

  private BooleanClauseBp(FactorGraph graph) {
    this.graph = graph;
    values = allOpen(graph);
    possible = new int[graph.factors];
    Arrays.setAll(possible, graph::size);
    fixed = new int[graph.variables];
  }

  public static byte[] allOpen(FactorGraph graph) {
    byte[] values = new byte[graph.variables];
    Arrays.fill(values, OPEN);
    return values;
  }

  /** Reports to the attempt, whose answer is the first variables. Returns each variable's value. */
  public static byte[] run(FactorGraph graph, Attempt<?> attempt) {
    BooleanClauseBp bp = new BooleanClauseBp(graph);
    int rounds = bp.propagate();
    int answers = attempt.puzzle().answerSize();
    if (bp.contradicted) {
      attempt.reportBoolean(BpReport.Status.REFUTED, rounds, null);
    } else if (IntStream.range(0, answers).anyMatch(answer -> bp.values[answer] == OPEN)) {
      attempt.reportBoolean(BpReport.Status.UNKNOWN, rounds, null);
    } else {
      // The clauses may leave a rule out, so the only possible answer may yet be no solution.
      Solution only = new Solution(Arrays.copyOf(bp.values, answers));
      boolean solves = attempt.puzzle().isSolvedBy(only);
      attempt.reportBoolean(
          solves ? BpReport.Status.SOLVED : BpReport.Status.REFUTED, rounds, solves ? only : null);
    }
    return bp.values;
  }

  /** Returns the rounds that changed something. */
  private int propagate() {
    for (int factor = 0; factor < graph.factors; factor++) {
      speak(factor);
    }
    int rounds = 0;
    for (int next = 0; next < fixedCount && !contradicted; rounds++) {
      for (int end = fixedCount; next < end; next++) {
        announce(fixed[next]);
      }
    }
    return contradicted ? rounds + 1 : rounds;
  }

  private void announce(int variable) {
    for (int i = graph.firstOfVariable[variable]; i < graph.firstOfVariable[variable + 1]; i++) {
      int edge = graph.edges[i];
      if (graph.wanted(edge) != values[variable]) {
        possible[graph.factorOf[edge]]--;
        speak(graph.factorOf[edge]);
      }
    }
  }

  private void speak(int factor) {
    contradicted |= possible[factor] == 0;
    for (int edge = graph.firstEdge[factor];
        possible[factor] == 1 && edge < graph.firstEdge[factor + 1];
        edge++) {
      int variable = graph.variableOf(edge);
      if (values[variable] == OPEN) {
        values[variable] = (byte) graph.wanted(edge);
        fixed[fixedCount++] = variable;
      }
    }
  }
}
