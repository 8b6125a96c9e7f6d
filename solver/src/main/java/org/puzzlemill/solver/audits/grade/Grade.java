package org.puzzlemill.solver.audits.grade;

/** What became of one answer. */
public enum Grade {
  /** It solves the puzzle, whether or not it is the stored solution. */
  RIGHT,
  /** It has the board's shape, and breaks a rule or leaves a cell blank. */
  WRONG,
  /** It has cells, but not those of the board. */
  MALFORMED,
  /** It is empty, or has nothing like a grid. */
  MISSING
}
