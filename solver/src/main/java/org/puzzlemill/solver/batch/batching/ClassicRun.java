package org.puzzlemill.solver.batch.batching;

import org.puzzlemill.solver.puzzles.sudoku.nibbles.Nibbles;

/**
 * Records on consecutive lines, each of which is a 9×9 Sudoku's givens and nothing else. A reader
 * fills the same run again and again, so whoever is handed it must copy what it needs.
 */
public final class ClassicRun {
  public static final int MOST = 128;

  public String source = "";
  public long firstLine;
  public int count;

  /** As {@link Nibbles}, one after the other. There is room for one more than {@link #MOST}. */
  public final long[] givens = new long[(MOST + 1) * Nibbles.WORDS];

  /** Hands the records over one by one. */
  public void addEachTo(RecordSink sink) {
    ClassicRecord record = new ClassicRecord();
    record.source = source;
    for (int place = 0; place < count; place++) {
      record.line = firstLine + place;
      System.arraycopy(givens, place * Nibbles.WORDS, record.givens, 0, Nibbles.WORDS);
      sink.add(record);
    }
  }
}
