package org.puzzlemill.formats.read.layout;

import java.util.List;

/**
 * The positions of a table's columns by what they hold; -1 for none, or for several.
 *
 * @param arePlain whether no column is there to speak of the kind or the rules
 */
public record ColumnRoles(
    int puzzle, int solution, List<Integer> labels, boolean arePlain, Harmless harmless) {
  /** Tells the fields that have no bearing on a 9×9 Sudoku. */
  public interface Harmless {
    boolean test(int column, byte[] text, int from, int to);
  }
}
