package org.puzzlemill.solver.puzzles.notation;

import java.util.regex.Pattern;

/** How a genre's puzzles follow each other in a text file. */
public sealed interface Framing {
  /** Whether the puzzles are boards of any shape, each of several lines. */
  default boolean isOfBoards() {
    return this == Plain.BOARDS || this == Plain.PARAGRAPHS;
  }

  /** Framings that need no more words. */
  enum Plain implements Framing {
    /** A line each, or square grids of cells. */
    LINES_OR_GRIDS,
    /** Rows under a line with their size, or between empty lines. */
    BOARDS,
    /** Boards between empty lines, within which any line may look like a size. */
    PARAGRAPHS,
    /** The file is one puzzle. */
    WHOLE
  }

  /** Each puzzle runs from a header line to the next. */
  record Headed(Pattern header, Pattern comment) implements Framing {}
}
