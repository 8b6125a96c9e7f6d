package org.puzzlemill.formats.write;

import org.puzzlemill.solver.core.Option;

/** What a picture shows. */
public enum Subject {
  PUZZLE,
  SOLUTION,
  BOTH;

  public static final Option<Subject> OPTION =
      Option.choice(
          "draw",
          Subject.class,
          null,
          "What grid, svg and html show; by default the solution, the puzzle, and both.");

  boolean hasPuzzle() {
    return this != SOLUTION;
  }

  boolean hasSolution() {
    return this != PUZZLE;
  }
}
