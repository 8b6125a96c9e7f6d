package org.puzzlemill.solver.puzzles.notation;

import org.puzzlemill.solver.core.Option;

/** A rule that a file may leave unsaid, and the user can name. Genres without it pass it over. */
public enum NamedRule {
  FREE,
  FILL,
  DIAGONAL;

  public static final Option<NamedRule> OPTION =
      Option.choice(
          "rules",
          NamedRule.class,
          null,
          "Whether a Numberlink's cells may stay empty: by default free, but fill for arukone links and Flow Free. With diagonal, no digit repeats on a main diagonal of a Sudoku, jigsaw or Killer.");
}
