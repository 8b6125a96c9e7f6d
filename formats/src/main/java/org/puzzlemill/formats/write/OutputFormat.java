package org.puzzlemill.formats.write;

/** The ways to write rows. */
public enum OutputFormat {
  /** RFC 4180, with a header. */
  CSV("text/csv", "csv"),
  JSONL("application/x-ndjson", "jsonl"),

  /** The puzzles alone: a corpus again. A record without a line of its own leaves a comment. */
  LINES("text/plain", "txt"),

  /** A line for each row in the manner of a compiler: file, line, verdict and message. */
  BRIEF("text/plain", "txt"),

  /** Boards for a terminal. */
  GRID("text/plain", "txt"),
  /**
   * A file for puzz.link's editor for each puzzle. One that no such file can hold leaves a comment.
   */
  PZPRV3("text/plain", "txt"),
  /** A picture for each row. They travel as a ZIP archive. */
  SVG("application/zip", "zip"),
  /** One page to print. */
  HTML("text/html", "html"),
  PARQUET("application/vnd.apache.parquet", "parquet"),
  /** The input's own records, in its own format. */
  ORIGINAL("text/plain", "txt");

  /** That of originals which are a JSON list. */
  public static final String JSON_MEDIA_TYPE = "application/json";

  private final String mediaType;
  private final String ending;

  OutputFormat(String mediaType, String ending) {
    this.mediaType = mediaType;
    this.ending = ending;
  }

  public String mediaType() {
    return this == PARQUET || this == SVG ? mediaType : mediaType + "; charset=utf-8";
  }

  public String ending() {
    return ending;
  }

  public boolean hasColumns() {
    return this == CSV || this == JSONL || this == PARQUET;
  }

  /** Whether each row is a text that stands alone, so that batches can be written in parallel. */
  public boolean isRowByRow() {
    return this != PARQUET && this != ORIGINAL && !isDrawn();
  }

  /** Whether {@code --draw} chooses what it shows. */
  public boolean showsBoards() {
    return this == GRID || isDrawn();
  }

  public boolean isDrawn() {
    return this == SVG || this == HTML;
  }
}
