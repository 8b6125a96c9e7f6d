package org.puzzlemill.formats.read.layout;

import org.jspecify.annotations.Nullable;
import org.puzzlemill.solver.batch.corpus.Original;

/**
 * A record without named fields: a puzzle's text, and what stands beside it.
 *
 * @param solution empty if there is none
 * @param second another grid that is neither puzzle nor solution; mostly empty
 */
public record UnnamedRecord(
    long line,
    String label,
    String puzzle,
    String solution,
    String second,
    @Nullable Original original) {
  public UnnamedRecord(long line, String label, String puzzle, @Nullable Original original) {
    this(line, label, puzzle, "", "", original);
  }
}
