package org.puzzlemill.formats.read;

import java.util.ArrayDeque;
import java.util.Optional;
import java.util.Queue;
import org.puzzlemill.solver.batch.batching.ClassicRecord;
import org.puzzlemill.solver.batch.batching.ClassicRun;
import org.puzzlemill.solver.batch.batching.Note;
import org.puzzlemill.solver.batch.batching.RecordSink;
import org.puzzlemill.solver.batch.corpus.Entry;
import org.puzzlemill.solver.core.BadInputException;

/** Holds back the records that stand for whole files, until the corpus is known to have others. */
final class InOrder implements RecordSink {
  private static final int MAX_BARREN_FILES = 50_000;

  private final RecordSink sink;
  private final Allowance allowance;
  private final Queue<Entry> withoutPuzzles = new ArrayDeque<>();
  private final boolean needsEveryFile;
  private boolean hasRecords;

  /** With {@code needsEveryFile}, a file that cannot be read ends the reading. */
  InOrder(RecordSink sink, Allowance allowance, boolean needsEveryFile) {
    this.needsEveryFile = needsEveryFile;
    this.allowance = allowance;
    this.sink = sink;
  }

  @Override
  public void add(Entry entry) {
    beforeRecord();
    sink.add(entry);
  }

  @Override
  public void add(ClassicRecord record) {
    beforeRecord();
    sink.add(record);
  }

  @Override
  public void add(ClassicRun run) {
    beforeRecord();
    sink.add(run);
  }

  @Override
  public void note(Note note) {
    sink.note(note);
  }

  @Override
  public void pause() {
    sink.pause();
  }

  private void beforeRecord() {
    hasRecords = true;
    allowance.onPuzzle();
    while (!withoutPuzzles.isEmpty()) {
      sink.add(withoutPuzzles.remove());
    }
  }

  /** {@code hint} may say why not. */
  void addEmptyFile(String name, String hint) {
    hold(name, new Entry.Unreadable("no puzzle was found" + (hint.isEmpty() ? "" : ": " + hint)));
  }

  void addFile(String name, String cause) {
    addFile(name, new Entry.Unreadable(cause));
  }

  void addFile(String name, Entry.Unreadable refusal) {
    if (needsEveryFile) {
      throw new BadInputException(name + ": " + refusal.cause());
    }
    hold(name, refusal);
  }

  private void hold(String name, Entry.Unreadable refusal) {
    withoutPuzzles.add(new Entry(name, 1, "", refusal));
    if (withoutPuzzles.size() > MAX_BARREN_FILES) {
      throw new BadInputException("no puzzle was found within the limit of 50,000 files in a row");
    }
  }

  void finish() {
    withoutPuzzles.forEach(sink::add);
  }

  /** Why there has been no record, if there has been none. */
  Optional<String> complaint() {
    if (hasRecords) {
      return Optional.empty();
    }
    Entry first = withoutPuzzles.peek();
    if (first == null) {
      return Optional.of("no puzzle was found");
    }
    String cause = ((Entry.Unreadable) first.content()).cause();
    String others = withoutPuzzles.size() > 1 ? "; and the other files have no puzzle" : "";
    return Optional.of(first.source() + ": " + cause + others);
  }
}
