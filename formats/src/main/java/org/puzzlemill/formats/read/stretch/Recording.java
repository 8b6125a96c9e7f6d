package org.puzzlemill.formats.read.stretch;

import java.util.ArrayList;
import java.util.Iterator;
import java.util.List;
import org.puzzlemill.solver.batch.batching.ClassicRecord;
import org.puzzlemill.solver.batch.batching.ClassicRun;
import org.puzzlemill.solver.batch.batching.RecordSink;
import org.puzzlemill.solver.batch.block.ByteList;
import org.puzzlemill.solver.batch.classic.Classics;
import org.puzzlemill.solver.batch.corpus.Entry;
import org.puzzlemill.solver.core.Packer;
import org.puzzlemill.solver.core.Puzzle;
import org.puzzlemill.solver.puzzles.sudoku.nibbles.Nibbles;

/** The records of a stretch, kept until it is their turn. A 9×9 needs no object. */
final class Recording implements RecordSink {
  private static final int GRID_BYTES = 8 * Nibbles.WORDS;
  private static final int ENTRY_BYTES = 400;

  // A record starts with a long: these flags, the length of its label or its run, and its line.
  private static final long IS_ENTRY = 1;
  private static final long HAS_SOLUTION = 2;
  private static final long HAS_PENCILMARKS = 4;
  private static final long IS_RUN = 8;
  private static final int FLAG_BITS = 4;

  private final long mostBytes;
  private final ByteList bytes = new ByteList();
  private final List<Entry> entries = new ArrayList<>();
  private long entryBytes;
  private long firstLine = -1;

  /** The records would take more memory than they may. */
  static final class FullException extends RuntimeException {
    private static final long serialVersionUID = 1;
  }

  Recording(long mostBytes) {
    this.mostBytes = mostBytes;
  }

  Recording clear() {
    bytes.clear();
    entries.clear();
    entryBytes = 0;
    firstLine = -1;
    return this;
  }

  @Override
  public void add(Entry entry) {
    Puzzle puzzle = entry.puzzle();
    entryBytes += ENTRY_BYTES + entry.label().length();
    entryBytes += puzzle == null ? 0 : 16L * (puzzle.answerSize() + puzzle.clueCount());
    entry.carried().fields().forEach(field -> entryBytes += 100 + field.text().length());
    entries.add(entry);
    addHeader(IS_ENTRY, 0, entry.line());
  }

  @Override
  public void add(ClassicRecord record) {

    long flags =
        (record.hasSolution ? HAS_SOLUTION : 0) | (record.hasPencilmarks ? HAS_PENCILMARKS : 0);
    addHeader(flags, record.label.size(), record.line);
    addGrids(record.givens, 1);
    if (record.hasSolution) {
      addGrids(record.solution, 1);
    }
    if (record.hasPencilmarks) {
      bytes.add(record.pencilmarks);
    }
    if (record.label.size() > 0) {
      bytes.add(record.label.array(), 0, record.label.size());
    }
  }

  @Override
  public void add(ClassicRun run) {
    addHeader(IS_RUN, run.count, run.firstLine);
    addGrids(run.givens, run.count);
  }

  private void addHeader(long flags, int length, long line) {
    firstLine = firstLine < 0 ? line : firstLine;
    long header = flags | ((long) length << FLAG_BITS) | ((line - firstLine) << 32);
    if (bytes.size() + entryBytes > mostBytes) {
      throw new FullException();
    }
    Packer.LONGS.set(bytes.reserve(8), bytes.size(), header);
    bytes.advance(8);
  }

  private void addGrids(long[] grids, int count) {
    byte[] array = bytes.reserve(count * GRID_BYTES);
    for (int word = 0; word < count * Nibbles.WORDS; word++) {
      Packer.LONGS.set(array, bytes.size() + 8 * word, grids[word]);
    }
    bytes.advance(count * GRID_BYTES);
  }

  /** Hands the records over, each so many lines further down. */
  void replay(String source, long shift, RecordSink sink) {
    ClassicRecord record = new ClassicRecord();
    record.source = source;
    ClassicRun run = new ClassicRun();
    run.source = source;
    Iterator<Entry> others = entries.iterator();
    for (int at = 0; at < bytes.size(); ) {
      long header = (long) Packer.LONGS.get(bytes.array(), at);
      at += 8;
      long line = firstLine + (header >> 32) + shift;
      if ((header & IS_ENTRY) != 0) {
        Entry entry = others.next();
        sink.add(new Entry(source, line, entry.label(), entry.content(), entry.carried()));
      } else if ((header & IS_RUN) != 0) {
        run.firstLine = line;
        run.count = (int) header >>> FLAG_BITS;
        at = fillGrids(run.givens, run.count, at);
        sink.add(run);
      } else {
        record.line = line;
        at = fill(record, header, at);
        sink.add(record);
      }
    }
  }

  /** Returns where the next record starts. */
  private int fill(ClassicRecord record, long header, int start) {
    record.hasSolution = (header & HAS_SOLUTION) != 0;
    record.hasPencilmarks = (header & HAS_PENCILMARKS) != 0;
    int at = fillGrids(record.givens, 1, start);
    at = record.hasSolution ? fillGrids(record.solution, 1, at) : at;
    if (record.hasPencilmarks) {
      System.arraycopy(bytes.array(), at, record.pencilmarks, 0, Classics.MARK_BYTES);
      at += Classics.MARK_BYTES;
    }
    int labelBytes = (int) header >>> FLAG_BITS;
    record.label.clear();
    if (labelBytes > 0) {
      record.label.add(bytes.array(), at, labelBytes);
    }
    return at + labelBytes;
  }

  private int fillGrids(long[] grids, int count, int start) {
    for (int word = 0; word < count * Nibbles.WORDS; word++) {
      grids[word] = (long) Packer.LONGS.get(bytes.array(), start + 8 * word);
    }
    return start + count * GRID_BYTES;
  }
}
