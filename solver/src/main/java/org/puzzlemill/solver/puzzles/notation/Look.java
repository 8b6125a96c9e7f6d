package org.puzzlemill.solver.puzzles.notation;

/** How much a text looks like a puzzle, from least to most. It may yet be a damaged one. */
public enum Look {
  OTHER,
  FULL_GRID,
  PUZZLE
}
