package org.puzzlemill.formats.read.roles;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.puzzlemill.solver.batching.ClassicRecord;
import org.puzzlemill.solver.batching.Note;
import org.puzzlemill.solver.batching.RecordSink;
import org.puzzlemill.solver.core.BadInputException;
import org.puzzlemill.solver.corpus.Carried;
import org.puzzlemill.solver.corpus.Entry;
import org.puzzlemill.solver.corpus.Original;
import org.puzzlemill.solver.notation.Text;

/**
 * Where the records of one file go. Beside records, something without a puzzle is a bad record in
 * its place; but a file of nothing else has no records at all.
 */
public final class Records {
  private static final int MOST_WAITING = 1_000;
  private static final int SHOWN = 3;

  /** A small packed file can hold billions. */
  private static final int MOST_MISSES = 1_000_000;

  private final String source;
  private final Origin origin;
  private final RecordSink sink;
  private final List<Entry> waiting = new ArrayList<>();
  private final List<String> skippedExamples = new ArrayList<>();
  private long count;
  private long skipped;
  private int missesInARow;
  private long waitingBytes;

  public Records(String source, Origin origin, RecordSink sink) {
    this.origin = origin;
    this.source = source;
    this.sink = sink;
  }

  Origin origin() {
    return origin;
  }

  private long shown(long line) {
    return origin.lines().applyAsLong(line);
  }

  public long count() {
    return count;
  }

  void add(long line, String label, Entry.Content content, Carried carried) {
    missesInARow = 0;
    hand(line, label, content, carried);
  }

  private void hand(long line, String label, Entry.Content content, Carried carried) {
    begin();
    sink.add(new Entry(source, shown(line), label, content, carried));
  }

  void add(long line, ClassicRecord record) {
    missesInARow = 0;
    begin();
    record.source = source;
    record.line = shown(line);
    sink.add(record);
  }

  /** Something that has no puzzle. */
  void miss(long line, String label, Entry.Unreadable cause, Carried carried) {
    if (++missesInARow > MOST_MISSES) {
      throw new BadInputException(
          "no puzzle was found within the limit of 1,000,000 records in a row");
    }
    Original original = carried.original();
    waitingBytes +=
        label.length()
            + (original == null ? 0 : original.bytes().length)
            + carried.fields().stream().mapToLong(field -> field.text().length()).sum();
    if (count > 0 || waiting.size() == MOST_WAITING || waitingBytes > Text.MAX_LENGTH) {
      hand(line, label, cause, carried);
    } else {
      waiting.add(new Entry(source, shown(line), label, cause, carried));
    }
  }

  private void begin() {
    if (count++ == 0) {
      count += waiting.size();
      waiting.forEach(sink::add);
    }
  }

  void skip(long line, String text) {
    if (skipped++ < SHOWN) {
      skippedExamples.add(source + ":" + shown(line) + ": " + Text.quote(Text.trim(text)));
    }
  }

  /** Why a file has no records, if anything in it stood where one should. */
  public Optional<String> firstMiss() {
    return waiting.stream().findFirst().map(entry -> ((Entry.Unreadable) entry.content()).cause());
  }

  /** Says how the file was read, and what was left out. */
  void conclude(String way) {
    if (count > 0) {
      sink.note(new Note.ReadAs(way));
      skippedExamples.forEach(example -> sink.note(new Note.Skipped(1, example)));
      if (skipped > SHOWN) {
        sink.note(new Note.Skipped(skipped - SHOWN, ""));
      }
    }
  }
}
