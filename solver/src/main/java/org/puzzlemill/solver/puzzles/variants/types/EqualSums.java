package org.puzzlemill.solver.puzzles.variants.types;

import java.util.List;
import org.puzzlemill.solver.engine.digits.DigitRules;

/** Several groups of cells have one sum. */
final class EqualSums {
  /** With more groups, each is compared only with so many before it. */
  private static final int MOST_COMPARED = 8;

  private EqualSums() {}

  /** Comparing every two of them finds more than a chain of equations would. */
  static void state(List<int[]> groups, DigitRules rules) {
    for (int second = 1; second < groups.size(); second++) {
      for (int first = Math.max(0, second - MOST_COMPARED); first < second; first++) {
        rules.equalSums(groups.get(first), groups.get(second));
      }
    }
  }
}
