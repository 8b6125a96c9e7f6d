package org.puzzlemill.solver.puzzles.notation;

/** Whether a text whose kind nobody has named is of a genre. */
public enum Fit {
  NO,
  /** It could be, and so the user must say. */
  POSSIBLE,
  /** No other genre is written like this. */
  SURE
}
