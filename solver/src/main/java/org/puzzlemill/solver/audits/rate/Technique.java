package org.puzzlemill.solver.audits.rate;

/**
 * The levels of a ladder. Each is a closure, so neither the order of its steps nor a symmetry
 * matters.
 */
public enum Technique {
  HIDDEN_SINGLES,
  SINGLES,
  INTERSECTIONS,
  PAIRS,
  SUBSETS,
  FISH,
  WINGS,
  CHAINS,
  NESTED_CHAINS,
  DEEPLY_NESTED_CHAINS;

  public boolean isAbove(Technique other) {
    return compareTo(other) > 0;
  }
}
