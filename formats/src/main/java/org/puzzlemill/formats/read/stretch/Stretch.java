package org.puzzlemill.formats.read.stretch;

/** A part of a file that can be read without the rest. */
public sealed interface Stretch {
  long from();

  long to();

  /** Whether the file ends with it. */
  boolean isLast();

  /** This stretch and all after it up to a later one, as one. */
  Stretch through(Stretch later);

  /**
   * The lines that start within a range of bytes.
   *
   * @param head the bytes at the file's start that settle how it is read
   */
  record OfLines(int head, long from, long to, boolean isLast) implements Stretch {
    @Override
    public Stretch through(Stretch later) {
      return new OfLines(head, from, later.to(), later.isLast());
    }
  }

  /** Whole row groups of a Parquet file, by the number of rows before their start and their end. */
  record OfRows(long from, long to, boolean isLast) implements Stretch {
    @Override
    public Stretch through(Stretch later) {
      return new OfRows(from, later.to(), later.isLast());
    }
  }
}
