package org.puzzlemill.formats.read.roles;

/**
 * How the records at the two ends of a stretch of a file may depend on what lies beyond it. If no
 * two neighbours {@linkplain #join join}, their records together are those of the whole file.
 */
public record Ends(Start start, End end) {
  /** Those of a whole file. */
  public static final Ends FREE = new Ends(Start.FREE, End.FREE);

  /** Stored by position: add constants at the end only. */
  public enum Start {
    FREE,
    /** A full grid or a map of regions, which may belong to a puzzle before it. */
    FULL_GRID,
    BOUND
  }

  /** Stored by position: add constants at the end only. */
  public enum End {
    FREE,
    /** A puzzle whose solution or map may follow. */
    PUZZLE,
    /** A record that may go on, as a table's row with an open quote does. */
    BOUND,
    /** Something that bears on all later records, such as a comment that names a variant. */
    CHANGED
  }

  /** Whether two neighbouring stretches must be read as one. */
  public static boolean join(End end, Start next) {
    return end == End.BOUND
        || end == End.CHANGED
        || next == Start.BOUND
        || (end == End.PUZZLE && next == Start.FULL_GRID);
  }
}
