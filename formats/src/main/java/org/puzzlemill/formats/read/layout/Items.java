package org.puzzlemill.formats.read.layout;

/** Where a layout reports what it finds in one file, in order. */
public interface Items {
  /** Comes first, with the layout's name as the user is told it, such as "a Parquet file". */
  void begin(String layout);

  boolean wantOriginals();

  void add(Item item);
}
