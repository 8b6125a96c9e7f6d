package org.puzzlemill.formats.read.roles;

import java.util.function.LongUnaryOperator;
import java.util.function.UnaryOperator;

/**
 * How the user knows a file that a layout reads. A sheet reaches its layout as CSV, but to the user
 * it is a workbook with rows.
 *
 * @param layouts from the layout's name to the name that is shown
 * @param lines from the layout's line numbers to those that are shown
 */
public record Origin(UnaryOperator<String> layouts, LongUnaryOperator lines) {
  /** A file that the layout reads as it is. */
  public static final Origin FILE =
      new Origin(UnaryOperator.identity(), LongUnaryOperator.identity());

  public static Origin sheet(LongUnaryOperator rowOfLine) {
    return new Origin(layout -> "a workbook", rowOfLine);
  }
}
