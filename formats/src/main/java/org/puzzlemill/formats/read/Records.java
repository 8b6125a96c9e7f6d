package org.puzzlemill.formats.read;

import static java.util.Objects.requireNonNull;

import java.util.function.Supplier;
import org.puzzlemill.solver.core.BadInputException;
import org.puzzlemill.solver.corpus.ClassicRecord;
import org.puzzlemill.solver.corpus.Entry;
import org.puzzlemill.solver.corpus.RecordSink;

/** Where a file's reader puts what it finds. A record that cannot be parsed stays in its place. */
final class Records {
  private final String source;
  private final ReadOptions options;
  private final RecordSink sink;
  private long count;
  private String whyNone = "";

  Records(String source, ReadOptions options, RecordSink sink) {
    this.source = source;
    this.options = options;
    this.sink = sink;
  }

  ReadOptions options() {
    return options;
  }

  long count() {
    return count;
  }

  /** Says why the file has no records. After some, the same cause means that the rest is lost. */
  void refuse(String cause) {
    if (count > 0) {
      throw new BadInputException(cause);
    }
    whyNone = ": " + cause;
  }

  /** The record that stands for a file without any. */
  Entry none() {
    return new Entry(source, 1, "", new Entry.Unreadable("no puzzle was found" + whyNone));
  }

  /** Adds a puzzle given as text, with the text of its stored solution or an empty one. */
  void add(long line, String label, String puzzle, String solution) {
    add(line, label, () -> PuzzleText.parse(puzzle, solution, options));
  }

  void add(long line, String label, Supplier<Entry.Parsed> parser) {
    Entry.Content content;
    try {
      content = parser.get();
    } catch (BadInputException e) {
      content = new Entry.Unreadable(requireNonNull(e.getMessage()));
    }
    add(line, label, content);
  }

  void addInvalid(long line, String label, String cause) {
    add(line, label, new Entry.Unreadable(cause));
  }

  void add(long line, String label, Entry.Content content) {
    count++;
    sink.add(new Entry(source, line, label, content));
  }

  void add(long line, ClassicRecord record) {
    count++;
    record.source = source;
    record.line = line;
    sink.add(record);
  }

  /** The start of a user's text, fit for a message. */
  static String quote(String text) {
    String start = text.length() > 40 ? text.substring(0, 40) + "..." : text;
    return "'" + start.replaceAll("\\p{Cc}", " ") + "'";
  }
}
