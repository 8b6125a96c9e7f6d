package org.puzzlemill.formats.read.layout;

import org.puzzlemill.formats.read.vocabulary.Probe;

/** Where a layout without named fields reports each line that is no comment. */
public interface LooseItems {
  Probe probe();

  /** Whether the text is a workbook's sheet, which ends at its last filled row and column. */
  boolean losesBlankEdges();

  void add(Loose record);

  /** Stands where a record should. It is a bad one if the file has others. */
  void damaged(Loose record, String cause);

  /** A line that belongs to no record. */
  void skip(long line, String text);
}
