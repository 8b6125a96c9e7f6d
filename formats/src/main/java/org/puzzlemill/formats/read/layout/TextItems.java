package org.puzzlemill.formats.read.layout;

import java.util.List;
import org.puzzlemill.formats.read.notation.Format;
import org.puzzlemill.formats.read.vocabulary.Probe;
import org.puzzlemill.solver.batch.batching.ClassicRecord;
import org.puzzlemill.solver.batch.batching.ClassicRun;
import org.puzzlemill.solver.puzzles.notation.Value;

/** Where the layouts of text report what they find in one file, in order. */
public interface TextItems extends Items {
  Probe probe();

  /** Whether the text is a workbook's sheet, which ends at its last filled row and column. */
  boolean losesBlankEdges();

  void add(UnnamedRecord record);

  /** Stands where a record should. It is a bad one if the file has others. */
  void damaged(UnnamedRecord record, String cause);

  /** A line that belongs to no record. */
  void skip(long line, String text);

  /**
   * Whether {@link #offer} is worth trying, which it is not if the options need more of a record.
   */
  boolean allowsShortCuts();

  /** A line's puzzle. If it is declined, the line must come as a {@link UnnamedRecord}. */
  boolean offer(long line, ClassicRecord record);

  /**
   * Puzzles between two lines that are like them, and of which the first has been offered and
   * taken.
   */
  void add(ClassicRun run);

  /** Says that the items to come are rows like these, and returns what their columns hold. */
  ColumnRoles beginTable(List<Value.Members> sample);

  /**
   * A row of a table whose columns are {@link ColumnRoles#arePlain}. If it is declined, it must
   * come as an {@link Item}.
   */
  boolean offerRow(long line, ClassicRecord record);

  /** Comes first in the file of a declared format. */
  void begin(Format format);

  /** Words that belong to no record, and are no skipped line, such as a comment. */
  void remark(long line, String words);

  /** What the collection around the next items says of them all. */
  void within(Value.Members collection);

  /** Says that no record's label is a title of the grids below it. */
  void withoutTitles();

  /** Says that puzzles are being passed over, to be reported later. */
  void keepAlive();
}
