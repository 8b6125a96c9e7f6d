package org.puzzlemill.solver.puzzles.notation;

import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.puzzlemill.solver.core.BadInputException;

/**
 * Tells a grid that holds a rule, such as regions, cage sums or a mask, from one that holds digits.
 */
public final class Maps {
  private Maps() {}

  /** Whether these are as many regions as rows, each of as many cells, and drawn side by side. */
  public static boolean areRegions(List<String> cells) {
    int size = (int) Math.sqrt(cells.size());
    if (size < 4 || size * size != cells.size()) {
      return false;
    }
    Map<String, Integer> counts = new HashMap<>();
    int likeLeft = 0;
    for (int cell = 0; cell < cells.size(); cell++) {
      counts.merge(cells.get(cell), 1, Integer::sum);
      likeLeft += cell % size > 0 && cells.get(cell).equals(cells.get(cell - 1)) ? 1 : 0;
    }
    return 4 * likeLeft >= cells.size() && counts.values().stream().allMatch(n -> n == size);
  }

  /**
   * Whether a square grid has far more repeats in its rows, or numbers beyond its size, than a
   * puzzle with a few mistakes has.
   */
  public static boolean isMap(List<String> cells) {
    int size = (int) Math.sqrt(cells.size());
    if (size < 4 || size * size != cells.size()) {
      return false;
    }
    int misfits = 0;
    int filled = 0;
    for (int row = 0; row < size; row++) {
      Set<String> seen = new HashSet<>();
      for (String cell : cells.subList(row * size, row * size + size)) {
        if (!Cells.isBlank(cell) && !Cells.isCandidates(cell.length() > 2 ? cell : "")) {
          filled++;
          boolean isTooHigh = cell.matches("\\d\\d?") && Integer.parseInt(cell) > size;
          misfits += !seen.add(cell) || isTooHigh ? 1 : 0;
        }
      }
    }
    return misfits >= 2 && 5 * misfits >= filled;
  }

  /**
   * Whether a full grid has most of a puzzle's givens, as its solution does even with a mistake.
   */
  public static boolean agree(String puzzle, String full) {
    List<String> givens = cellsOf(puzzle);
    List<String> digits = cellsOf(full);
    int filled = 0;
    int kept = 0;
    for (int cell = 0; cell < Math.min(givens.size(), digits.size()); cell++) {
      if (!Cells.isBlank(givens.get(cell))) {
        filled++;
        kept += givens.get(cell).equals(digits.get(cell)) ? 1 : 0;
      }
    }
    return filled > 0 && 4 * kept >= 3 * filled;
  }

  /** The cells of a text; none if it has no rows of one length. */
  public static List<String> cellsOf(String text) {
    try {
      return Cells.of(text);
    } catch (BadInputException e) {
      return List.of();
    }
  }
}
