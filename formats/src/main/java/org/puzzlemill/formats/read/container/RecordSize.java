package org.puzzlemill.formats.read.container;

import org.puzzlemill.solver.core.BadInputException;

/** Adds up one record of a binary file, where a few bytes can stand for any number of values. */
public final class RecordSize {
  public static final int MAX_BYTES = 8 << 20;

  /** Even an empty value takes memory. */
  private static final int LEAST_VALUE_BYTES = 16;

  private long bytes;

  public void clear() {
    bytes = 0;
  }

  /** Counts so many values of a length, and throws if the record is then too large. */
  public void add(long values, long length) {
    bytes += Math.min(values, MAX_BYTES) * Math.min(Math.max(length, LEAST_VALUE_BYTES), 1L << 31);
    if (bytes > MAX_BYTES) {
      throw exceeded();
    }
  }

  public static BadInputException exceeded() {
    return new BadInputException("a record is over the limit of 8 MB");
  }
}
