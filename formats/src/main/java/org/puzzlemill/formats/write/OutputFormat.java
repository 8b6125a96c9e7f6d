package org.puzzlemill.formats.write;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.stream.Collectors.joining;

import com.fasterxml.jackson.core.io.JsonStringEncoder;
import java.util.List;
import java.util.Locale;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;
import org.puzzlemill.formats.SpreadsheetText;
import org.puzzlemill.solver.core.Labels;
import org.puzzlemill.solver.core.Puzzle;
import org.puzzlemill.solver.core.Solution;
import org.puzzlemill.solver.corpus.Entry;
import org.puzzlemill.solver.corpus.Row;

/** The ways to write rows. Each row stands alone, so that batches can be written in parallel. */
public enum OutputFormat {
  /** RFC 4180, with a header. Written directly: a general CSV writer costs more than solving. */
  CSV("text/csv", "csv") {
    @Override
    public String header() {
      return Column.ALL.stream().map(Column::key).collect(joining(",", "", "\n"));
    }

    @Override
    void append(Row row, StringBuilder out) {
      @Nullable Object[] values = Column.valuesOf(row);
      for (int column = 0; column < values.length; column++) {
        Object value = values[column];
        if (value instanceof String text) {
          out.append(
              Column.ALL.get(column).isFreeText() ? quoted(SpreadsheetText.guard(text)) : text);
        } else if (value instanceof Long || value instanceof Integer) {
          out.append(((Number) value).longValue());
        } else if (value != null) {
          out.append(value);
        }
        out.append(',');
      }
      out.setCharAt(out.length() - 1, '\n');
    }
  },

  JSONL("application/x-ndjson", "jsonl") {
    private final List<String> keys =
        Column.ALL.stream().map(column -> "\"" + column.key() + "\":").toList();

    @Override
    void append(Row row, StringBuilder out) {
      @Nullable Object[] values = Column.valuesOf(row);
      for (Column column : Column.ALL) {
        out.append(column.ordinal() == 0 ? '{' : ',').append(keys.get(column.ordinal()));
        Object value = values[column.ordinal()];
        if (value instanceof String text) {
          JsonStringEncoder.getInstance().quoteAsString(text, out.append('"'));
          out.append('"');
        } else {
          out.append(value);
        }
      }
      out.append("}\n");
    }
  },

  /** The puzzles alone: a corpus again. A record without a line of its own leaves a comment. */
  LINES("text/plain", "txt") {
    @Override
    void append(Row row, StringBuilder out) {
      Puzzle puzzle = row.entry().puzzle();
      String line = puzzle == null ? "" : puzzle.line();
      out.append(line.isEmpty() ? "# " + describe(row) : line).append('\n');
    }
  },

  /** A line for each row in the manner of a compiler: file, line, verdict and message. */
  BRIEF("text/plain", "txt") {
    @Override
    void append(Row row, StringBuilder out) {
      out.append(describe(row)).append('\n');
    }
  },

  /** Boards for a terminal. */
  GRID("text/plain", "txt") {
    @Override
    void append(Row row, StringBuilder out) {
      out.append("# ").append(describe(row)).append('\n');
      Puzzle puzzle = row.entry().puzzle();
      if (puzzle != null) {
        List<Solution> solutions = row.result().solutions();
        out.append(puzzle.draw(solutions.isEmpty() ? null : solutions.get(0)));
        if (solutions.size() > 1) {
          out.append("# another solution\n").append(puzzle.draw(solutions.get(1)));
        }
      }
      out.append('\n');
    }
  };

  private final String mediaType;
  private final String ending;

  OutputFormat(String mediaType, String ending) {
    this.mediaType = mediaType;
    this.ending = ending;
  }

  /** The format that a file's ending suggests; CSV if it suggests none. */
  public static OutputFormat forFile(String name) {
    return switch (name.substring(name.lastIndexOf('.') + 1).toLowerCase(Locale.ROOT)) {
      case "jsonl", "ndjson", "json" -> JSONL;
      case "txt", "sdm", "lines" -> LINES;
      case "grid" -> GRID;
      default -> CSV;
    };
  }

  public String mediaType() {
    return mediaType + "; charset=utf-8";
  }

  public String ending() {
    return ending;
  }

  public String header() {
    return "";
  }

  public byte[] write(List<Row> rows, Predicate<Row> wanted) {
    StringBuilder out = new StringBuilder(300 * rows.size());
    for (Row row : rows) {
      if (wanted.test(row)) {
        append(row, out);
      }
    }
    return out.toString().getBytes(UTF_8);
  }

  abstract void append(Row row, StringBuilder out);

  /** A row's place and verdict in one line, with nothing in it that a terminal would act on. */
  public static String describe(Row row) {
    Entry entry = row.entry();
    String place =
        entry.source().isEmpty() ? "record " + row.index() : entry.source() + ":" + entry.line();
    String label =
        entry.label().isEmpty()
            ? ""
            : " (" + entry.label().substring(0, Math.min(60, entry.label().length())) + ")";
    String wrong = row.hasWrongSolution() ? ", but its stored solution is wrong" : "";
    String message = row.result().message().isEmpty() ? "" : ": " + row.result().message();
    Puzzle puzzle = entry.puzzle();
    String rule =
        puzzle == null || puzzle.ruleName().isEmpty()
            ? ""
            : " under the " + puzzle.ruleName() + " rule";
    return printable(
        place + label + ": " + Labels.of(row.result().verdict()) + rule + wrong + message);
  }

  public static String printable(String text) {
    return text.replaceAll("\\p{Cc}", " ");
  }

  private static String quoted(String text) {
    for (int i = 0; i < text.length(); i++) {
      char c = text.charAt(i);
      // Semicolons and tabs separate fields in some spreadsheets, and could start a formula there.
      if (c == ',' || c == '"' || c == ';' || c < ' ') {
        return '"' + text.replace("\"", "\"\"") + '"';
      }
    }
    return text;
  }
}
