package org.puzzlemill.cli.io;

import org.puzzlemill.solver.core.Puzzle;

/** The first comment of a puzzle's DIMACS file. */
public final class CnfTitle {
  private CnfTitle() {}

  public static String of(Puzzle puzzle) {
    return (puzzle.kind().label() + " " + puzzle.line()).strip();
  }
}
