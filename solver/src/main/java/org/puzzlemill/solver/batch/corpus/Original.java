package org.puzzlemill.solver.batch.corpus;

/**
 * A record as it came, for writing it back.
 *
 * @param head what the records of its file stand under; they share one array
 */
@SuppressWarnings("ArrayRecordComponent") // Never compared.
public record Original(Frame frame, byte[] head, byte[] bytes) {
  /** How records make a file. */
  public enum Frame {
    /** The head, which may be empty, and then the records. Each has its own line ends. */
    LINES,
    /** The records are the elements of one JSON list, and there is no head. */
    JSON_LIST,
    /** The head is a schema, and a record is a row of it. */
    PARQUET
  }
}
