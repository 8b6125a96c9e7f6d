package org.puzzlemill.formats.read.layout;

import java.io.IOException;

/**
 * A layout in which records are lines. The loop over the lines is the caller's, who may therefore
 * leave out a stretch of them, or begin with one.
 */
public interface LineReader {
  /**
   * Reads the current line, and any further ones that belong to its record. Returns true if the
   * line has taken the short cut for 9×9 Sudokus.
   */
  boolean read(Lines lines) throws IOException;

  /** Says that the next line does not follow the last one that was read. */
  default void forgetLastLine() {}

  /** Whether a line since then might have been read otherwise, had the one before been known. */
  default boolean hasMissedLastLine() {
    return false;
  }

  default void readAll(Lines lines) throws IOException {
    while (lines.advance()) {
      read(lines);
    }
  }
}
