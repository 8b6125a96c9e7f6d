package org.puzzlemill.solver.sat;

import java.util.Arrays;
import java.util.function.IntPredicate;
import org.puzzlemill.solver.core.Solution;

/** The encoding of a puzzle whose answer is the truth of the first variables, in their order. */
public class Answers implements Encoding {
  protected final Clauses clauses;
  protected final int[] variables;

  /** Must come before any other variable is made. */
  public Answers(int count, Clauses clauses) {
    this.clauses = clauses;
    variables = clauses.newVariables(count);
  }

  @Override
  public final Solution read(IntPredicate model) {
    return Solution.ofTruths(variables.length, answer -> model.test(variables[answer]));
  }

  @Override
  public void forbid(Solution solution) {
    int[] clause = new int[variables.length];
    Arrays.setAll(
        clause, answer -> solution.isTrue(answer) ? -variables[answer] : variables[answer]);
    clauses.add(clause);
  }

  /** The variables of some answers. */
  protected final int[] variablesOf(int... answers) {
    int[] chosen = new int[answers.length];
    for (int i = 0; i < chosen.length; i++) {
      chosen[i] = variables[answers[i]];
    }
    return chosen;
  }
}
