package org.puzzlemill.cli.io;

import java.util.stream.Stream;
import org.puzzlemill.formats.write.OutputFormat;

/** What a command writes, as far as a file's ending can agree with it or not. */
public enum FileType {
  CSV("CSV"),
  JSON_LINES("JSON Lines"),
  JSON("JSON"),
  PARQUET("Parquet"),
  SVG("SVG"),
  HTML("HTML"),
  DIMACS("DIMACS"),
  DATABASE("an SQLite database"),
  PUZZLE_LINES("a puzzle on each line"),
  /** For people to read. */
  PROSE("plain text"),
  /** The input's own records, in a layout of text that its name did not tell. */
  OWN_TEXT("the input's own text");

  private final String title;

  FileType(String title) {
    this.title = title;
  }

  static FileType of(OutputFormat format) {
    return switch (format) {
      case CSV -> CSV;
      case JSONL -> JSON_LINES;
      case LINES -> PUZZLE_LINES;
      case BRIEF, GRID, PZPRV3 -> PROSE;
      case PARQUET -> PARQUET;
      case SVG -> SVG;
      case HTML -> HTML;
      case ORIGINAL -> OWN_TEXT;
    };
  }

  static FileType ofOriginals(String mediaType) {
    return Stream.of(OutputFormat.CSV, OutputFormat.JSONL, OutputFormat.PARQUET)
        .filter(format -> format.mediaType().equals(mediaType))
        .findFirst()
        .map(FileType::of)
        .orElse(mediaType.equals(OutputFormat.JSON_MEDIA_TYPE) ? JSON : OWN_TEXT);
  }

  String title() {
    return title;
  }
}
