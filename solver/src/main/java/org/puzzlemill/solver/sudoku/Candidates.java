package org.puzzlemill.solver.sudoku;

import java.util.Arrays;
import java.util.function.IntPredicate;
import org.puzzlemill.solver.core.Solution;
import org.puzzlemill.solver.sat.Clauses;
import org.puzzlemill.solver.sat.Encoding;

/**
 * Exactly one digit in each cell, and one place for it in each unit; only candidates get a
 * variable.
 */
final class Candidates implements Encoding {
  private final Clauses clauses;

  /** By cell and digit; 0 where the digit is not a candidate. */
  private final int[][] variables;

  Candidates(Boxes boxes, long[] candidates, Clauses clauses) {
    this.clauses = clauses;
    variables = new int[boxes.cells()][boxes.size()];
    for (int cell = 0; cell < variables.length; cell++) {
      long digits = candidates[cell];
      Arrays.setAll(
          variables[cell], digit -> ((digits >> digit) & 1) == 1 ? clauses.newVariable() : 0);
    }
    for (int[] digits : variables) {
      exactlyOne(digits.clone());
    }
    for (int[] unit : boxes.units()) {
      for (int digit = 0; digit < boxes.size(); digit++) {
        int[] places = new int[unit.length];
        for (int i = 0; i < unit.length; i++) {
          places[i] = variables[unit[i]][digit];
        }
        exactlyOne(places);
      }
    }
  }

  private void exactlyOne(int[] group) {
    int count = 0;
    for (int variable : group) {
      if (variable != 0) {
        group[count++] = variable;
      }
    }
    clauses.exactlyOne(Arrays.copyOf(group, count));
  }

  @Override
  public Solution read(IntPredicate model) {
    byte[] digits = new byte[variables.length];
    for (int cell = 0; cell < digits.length; cell++) {
      for (int digit = 0; digit < variables[cell].length; digit++) {
        if (variables[cell][digit] != 0 && model.test(variables[cell][digit])) {
          digits[cell] = (byte) (digit + 1);
        }
      }
    }
    return new Solution(digits);
  }

  @Override
  public void forbid(Solution solution) {
    int[] clause = new int[variables.length];
    Arrays.setAll(clause, cell -> -variables[cell][solution.get(cell) - 1]);
    clauses.add(clause);
  }
}
