package org.puzzlemill.solver.puzzles.picture;

/** What a glyph looks like. */
public enum Form {
  /** A cell that is no part of the board. */
  VOID,
  /** A cell with a further rule, such as a diagonal's. */
  TINT,
  /** A cell that takes no mark. It may have a text. */
  BLOCK,
  /** The same in a light colour, where the answer shades cells. */
  PLATE,
  /** A block with two sums, as {@code down\across}. */
  SUMS,
  TEXT,
  /** A small text in a cell's corner, which speaks of the cell's room or cage. */
  NOTE,
  RING,
  DISC,
  /** The label at the end of a path. */
  END,
  /** A digit of the answer that is given, as a number. */
  GIVEN,
  /** The digits that a cell allows, as numbers with spaces between them. */
  CANDIDATES,
  /** A ring around a given that clashes with another. */
  CLASH,
  /** A thick line between two corners. */
  WALL,
  /** A line between two corners that only helps to count. */
  GUIDE,
  /** An outline around some cells. */
  CAGE,

  // The places of an answer.
  DIGIT,
  SHADE,
  LAMP,
  STAR,
  /** Between the middles of two cells. */
  LINE,
  BRIDGE,
  SECOND_BRIDGE,
  /** A loop's piece between two corners. */
  FENCE,
  /** A region's side between two corners. */
  BORDER
}
