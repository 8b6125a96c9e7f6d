package org.puzzlemill.formats.read.roles;

import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.IntStream;
import org.puzzlemill.solver.core.Kind;
import org.puzzlemill.solver.puzzles.catalog.Genres;
import org.puzzlemill.solver.puzzles.notation.Cells;
import org.puzzlemill.solver.puzzles.notation.Maps;

/** Five 9×9 grids in a row whose corner boxes agree are one Samurai. */
final class FiveGrids {
  private static final int SIDE = 21;

  /** Where the grids start, with the middle one third, first or last. */
  private static final List<int[]> ORDERS =
      List.of(
          new int[] {0, 12, 132, 252, 264},
          new int[] {132, 0, 12, 252, 264},
          new int[] {0, 12, 252, 264, 132});

  /** Fewer givens in the shared boxes may agree by chance. */
  private static final int FEWEST_SHARED = 3;

  private FiveGrids() {}

  static boolean isGrid(Draft draft) {
    return draft.puzzle().length() < 400 && Maps.cellsOf(draft.puzzle()).size() == 81;
  }

  static Optional<Draft> join(List<Draft> five) {
    boolean isNamed = Genres.of(Kind.SAMURAI).equals(five.get(0).scope().notations().named());
    List<List<String>> givens = five.stream().map(draft -> Maps.cellsOf(draft.puzzle())).toList();
    List<List<String>> solutions =
        five.stream().map(draft -> Maps.cellsOf(draft.solution())).toList();
    boolean isSolved = solutions.stream().allMatch(cells -> cells.size() == 81);
    return ORDERS.stream()
        .filter(order -> shared(givens, order) >= (isNamed ? 0 : FEWEST_SHARED))
        .findFirst()
        .map(
            order ->
                five.get(0).with(board(givens, order), isSolved ? board(solutions, order) : ""));
  }

  /** The givens that two grids have alike; -1 if the grids differ in a cell that they share. */
  private static int shared(List<List<String>> grids, int[] starts) {
    Map<Integer, String> board = new HashMap<>();
    int shared = 0;
    for (int at = 0; at < 5 * 81; at++) {
      String cell = cell(grids, at);
      String earlier = board.put(place(starts, at), cell);
      if (earlier != null && !earlier.equals(cell)) {
        return -1;
      }
      shared += earlier != null && !cell.equals(".") ? 1 : 0;
    }
    return shared;
  }

  private static String cell(List<List<String>> grids, int at) {
    String cell = grids.get(at / 81).get(at % 81);
    return Cells.isBlank(cell) ? "." : cell;
  }

  private static int place(int[] starts, int at) {
    return starts[at / 81] + at % 81 / 9 * SIDE + at % 9;
  }

  private static String board(List<List<String>> grids, int[] starts) {
    String[] cells = new String[SIDE * SIDE];
    Arrays.fill(cells, ".");
    IntStream.range(0, 5 * 81).forEach(at -> cells[place(starts, at)] = cell(grids, at));
    return String.join("", cells);
  }
}
