package org.puzzlemill.solver.puzzles.picture;

/**
 * What a glyph looks like. One that has an outline is an icon: a path around the middle of its
 * cell, and a sign for a terminal.
 */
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
  /** Up to four numbers in one cell, with spaces between them. */
  NUMBERS,
  /** A small text in a cell's corner, which speaks of the cell's room or cage. */
  NOTE,
  RING,
  /** A number in a small ring, at a corner. */
  CORNER,
  /** A sign on the side between two cells. */
  SIGN,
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

  // Clues that are icons.
  DISC("●", "disc", "m-14 0a14 14 0 1 0 28 0a14 14 0 1 0 -28 0"),
  DOT("•", "piece", "m-6 0a6 6 0 1 0 12 0a6 6 0 1 0 -12 0"),
  /** A dot that has been dropped as a clue. */
  HOLLOW_DOT("◦", "island", "m-5 0a5 5 0 1 0 10 0a5 5 0 1 0 -10 0"),
  TRIANGLE("△", "island", "m0 -13l14 24h-28z"),
  TREE("♣", "tree", "m-2 15v-8a10.5 10.5 0 1 1 4 0v8z"),
  WATER("≈", "wave", "m-12 -4q4 -6 8 0t8 0t8 0m-24 9q4 -6 8 0t8 0t8 0"),
  SUBMARINE("●", "piece", "m-15 0a15 15 0 1 0 30 0a15 15 0 1 0 -30 0"),
  HULL("■", "piece", "m-15 -15h30v30h-30z"),
  TOP_END("▲", "piece", "m-15 15v-15a15 15 0 0 1 30 0v15z"),
  BOTTOM_END("▼", "piece", "m-15 -15v15a15 15 0 0 0 30 0v-15z"),
  LEFT_END("◀", "piece", "m15 -15h-15a15 15 0 0 0 0 30h15z"),
  RIGHT_END("▶", "piece", "m-15 -15h15a15 15 0 0 1 0 30h-15z"),
  // The places of an answer.
  DIGIT,
  /** One of several glyphs, by the place's value. */
  CHOICE,
  /** Nothing. */
  EMPTY,
  /** A text that is part of an answer. */
  WRITTEN,
  SHADE,
  LAMP("○", "sign", "m-12 0a12 12 0 1 0 24 0a12 12 0 1 0 -24 0"),
  STAR(
      "★", "sign", "m0 -16l3.8 10.7 11.4.4-9 6.9 3.2 10.9-9.4-6.4-9.4 6.4 3.2-10.9-9-6.9 11.4-.4z"),
  TENT("▲", "sign", "m0 -13l14 25h-28z"),
  MINE("✱", "sign", "m-9 0a9 9 0 1 0 18 0a9 9 0 1 0 -18 0m-5 -1.5v3h28v-3zm12.5 -12.5v28h3v-28z"),
  FALLING("╲", "used slant", "m-20 -20l40 40"),
  RISING("╱", "used slant", "m-20 20l40 -40"),
  UPPER_LEFT("◤", "sign", "m-20 -20h40l-40 40z"),
  UPPER_RIGHT("◥", "sign", "m-20 -20h40v40z"),
  LOWER_LEFT("◣", "sign", "m-20 -20v40h40z"),
  LOWER_RIGHT("◢", "sign", "m20 -20v40h-40z"),
  /** Between the middles of two cells. */
  LINE,
  BRIDGE,
  SECOND_BRIDGE,
  /** A loop's piece between two corners. */
  FENCE,
  /** A region's side between two corners. */
  BORDER;

  final String sign;

  /** The name of a CSS class. */
  final String style;

  final String outline;

  Form() {
    this("", "", "");
  }

  Form(String sign, String style, String outline) {
    this.sign = sign;
    this.style = style;
    this.outline = outline;
  }
}
