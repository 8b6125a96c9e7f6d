package org.puzzlemill.formats.read.layout.text;

import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;

/**
 * Where square grids lie among the rows of a sheet. An empty row may be a grid's own or lie between
 * two, and to mistake one for the other shifts the boxes; so an answer is given only if it is the
 * only one.
 *
 * @param isFilled for each row, whether it has a cell
 */
record Tiling(List<Boolean> isFilled, int size) {
  private static final int WIDEST_GAP = 3;

  /**
   * The first rows of grids that stand at even distances; none if that is in doubt. {@code
   * mayBeCut} if more rows follow.
   */
  List<Integer> even(boolean mayBeCut) {
    int first = isFilled.indexOf(true);
    Set<List<Integer>> ways = new LinkedHashSet<>();
    for (int start = Math.max(0, first - size + 1); start <= first; start++) {
      for (int gap = 0; gap <= WIDEST_GAP; gap++) {
        from(start, gap, mayBeCut).ifPresent(ways::add);
      }
    }
    return ways.size() == 1 ? ways.iterator().next() : List.of();
  }

  private Optional<List<Integer>> from(int start, int gap, boolean mayBeCut) {
    List<Integer> starts = new ArrayList<>();
    for (int at = start; at <= isFilled.lastIndexOf(true); at += size + gap) {
      if (at + size > isFilled.size()) {
        return mayBeCut ? Optional.of(starts) : Optional.empty();
      }
      if (!hasCells(at, at + size) || hasCells(at + size, at + size + gap)) {
        return Optional.empty();
      }
      starts.add(at);
    }
    return Optional.of(starts);
  }

  /** Whether a grid that starts here has cells in its first and last rows, and none just below. */
  boolean isPlainAt(int start) {
    return start + size <= isFilled.size()
        && isFilled.get(start)
        && isFilled.get(start + size - 1)
        && !hasCells(start + size, start + size + 1);
  }

  private boolean hasCells(int from, int to) {
    return isFilled.subList(from, Math.min(to, isFilled.size())).contains(true);
  }
}
