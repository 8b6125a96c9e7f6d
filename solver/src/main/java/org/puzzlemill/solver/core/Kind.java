package org.puzzlemill.solver.core;

/** The kinds of puzzle. Format 1 stores it by position: add constants at the end only. */
public enum Kind {
  SUDOKU,
  SLITHERLINK,
  NUMBERLINK,
  CNF,
  FORMULA,
  DIAGONAL,
  JIGSAW,
  KILLER,
  SAMURAI,
  KENKEN,
  KAKURO,
  NONOGRAM,
  AKARI,
  HITORI,
  NURIKABE,
  HEYAWAKE,
  STARBATTLE,
  SHIKAKU,
  HASHI,
  MASYU,
  YAJILIN
}
