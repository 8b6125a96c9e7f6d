package org.puzzlemill.formats.read.roles;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.function.LongUnaryOperator;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.puzzlemill.solver.batch.batching.ClassicRecord;
import org.puzzlemill.solver.batch.batching.ClassicRun;
import org.puzzlemill.solver.batch.batching.Note;
import org.puzzlemill.solver.batch.batching.RecordSink;
import org.puzzlemill.solver.batch.corpus.Carried;
import org.puzzlemill.solver.batch.corpus.Entry;
import org.puzzlemill.solver.batch.corpus.Original;
import org.puzzlemill.solver.core.BadInputException;
import org.puzzlemill.solver.puzzles.notation.Text;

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
  private final @Nullable LongUnaryOperator rowOfLine;
  private final RecordSink sink;
  private final List<Entry> waiting = new ArrayList<>();
  private final List<String> skippedExamples = new ArrayList<>();

  /** The first records, for as long as they all have one question. */
  private final List<Entry> doubted = new ArrayList<>();

  private long count;
  private long skipped;
  private int missesInARow;
  private long waitingBytes;

  /** Says that one question holds for a whole file. */
  public static final class DoubtException extends RuntimeException {
    private static final long serialVersionUID = 1;

    private final transient Entry.Unreadable question;

    private DoubtException(Entry.Unreadable question) {
      this.question = question;
    }

    public Entry.Unreadable question() {
      return question;
    }
  }

  /**
   * A sheet reaches its layout as CSV, but the user knows its rows. {@code rowOfLine} is null for
   * any other file.
   */
  public Records(String source, @Nullable LongUnaryOperator rowOfLine, RecordSink sink) {
    this.source = source;
    this.rowOfLine = rowOfLine;
    this.sink = sink;
  }

  boolean areOfSheet() {
    return rowOfLine != null;
  }

  private long shown(long line) {
    return rowOfLine == null ? line : rowOfLine.applyAsLong(line);
  }

  public long count() {
    return count;
  }

  long skipped() {
    return skipped;
  }

  void add(long line, String label, Entry.Content content, Carried carried) {
    missesInARow = 0;
    if (count > 0
        || !(content instanceof Entry.Unreadable refused)
        || !refused.isQuestion()
        || (!doubted.isEmpty() && !question().subject().equals(refused.subject()))) {
      hand(line, label, content, carried);
      return;
    }
    doubted.add(new Entry(source, shown(line), label, content, carried));
    waitingBytes += bytesOf(label, carried);
    if (doubted.size() == MOST_WAITING || (doubted.size() > 1 && waitingBytes > Text.MAX_LENGTH)) {
      throw new DoubtException(question());
    }
  }

  private Entry.Unreadable question() {
    return (Entry.Unreadable) doubted.get(0).content();
  }

  private static long bytesOf(String label, Carried carried) {
    Original original = carried.original();
    return label.length()
        + (original == null ? 0 : original.bytes().length)
        + carried.fields().stream().mapToLong(field -> field.text().length()).sum();
  }

  private void hand(long line, String label, Entry.Content content, Carried carried) {
    release();
    count++;
    sink.add(new Entry(source, shown(line), label, content, carried));
  }

  void add(long line, ClassicRecord record) {
    missesInARow = 0;
    release();
    count++;
    record.source = source;
    record.line = shown(line);
    sink.add(record);
  }

  /** It follows a record, and is not of a sheet. */
  void add(ClassicRun run) {
    count += run.count;
    run.source = source;
    sink.add(run);
  }

  /** Something that has no puzzle. */
  void miss(long line, String label, String cause, Carried carried) {
    if (++missesInARow > MOST_MISSES) {
      throw new BadInputException(
          "no puzzle was found within the limit of 1,000,000 records in a row");
    }
    waitingBytes += bytesOf(label, carried);
    if (count > 0 || waiting.size() == MOST_WAITING || waitingBytes > Text.MAX_LENGTH) {
      hand(line, label, new Entry.Unreadable(cause), carried);
    } else {
      waiting.add(new Entry(source, shown(line), label, new Entry.Unreadable(cause), carried));
    }
  }

  /** Whoever waits for an answer gets one, even if the file has had no puzzle yet. */
  void pause() {
    release();
    sink.pause();
  }

  private void release() {
    if (count == 0) {
      count = (long) waiting.size() + doubted.size();
      Stream.concat(waiting.stream(), doubted.stream())
          .sorted(Comparator.comparingLong(Entry::line))
          .forEach(sink::add);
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
    if (count == 0 && doubted.size() > 1) {
      throw new DoubtException(question());
    }
    if (!doubted.isEmpty()) {
      release();
    }
    if (count > 0) {
      sink.note(new Note.ReadAs(way));
      skippedExamples.forEach(example -> sink.note(new Note.Skipped(1, example)));
      if (skipped > SHOWN) {
        sink.note(new Note.Skipped(skipped - SHOWN, ""));
      }
    }
  }
}
