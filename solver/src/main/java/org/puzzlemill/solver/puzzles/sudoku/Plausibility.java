package org.puzzlemill.solver.puzzles.sudoku;

import java.util.BitSet;
import java.util.HashSet;
import java.util.Set;
import java.util.stream.IntStream;
import org.puzzlemill.solver.core.Internal;
import org.puzzlemill.solver.sudoku.Sudoku;

/** Whether a grid that nothing has named may be a Sudoku. */
@Internal
public final class Plausibility {
  /** One typo makes three givens clash at most. */
  private static final int FEWEST_CLASHES = 5;

  private Plausibility() {}

  /**
   * A typo or two make a few givens clash. Where a fifth of them do, the grid is of some other
   * genre.
   */
  public static boolean holdsFor(Sudoku puzzle) {
    if (puzzle.clash().isEmpty()) {
      return true;
    }
    BitSet repeats = new BitSet();
    for (int[] unit : puzzle.boxes().units()) {
      Set<Integer> seen = new HashSet<>();
      IntStream.of(unit)
          .filter(cell -> puzzle.given(cell) > 0 && !seen.add(puzzle.given(cell)))
          .forEach(repeats::set);
    }
    return repeats.cardinality() < FEWEST_CLASHES || 5 * repeats.cardinality() < puzzle.clueCount();
  }
}
