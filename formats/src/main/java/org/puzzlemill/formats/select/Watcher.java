package org.puzzlemill.formats.select;

/** Follows a long scan, and may end it by throwing. */
@FunctionalInterface
public interface Watcher {
  Watcher NONE = (done, total) -> {};

  /** So many rows have been read, of a total that may yet grow. */
  void reached(long done, long total);
}
