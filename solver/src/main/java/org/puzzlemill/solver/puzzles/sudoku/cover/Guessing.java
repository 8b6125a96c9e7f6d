package org.puzzlemill.solver.puzzles.sudoku.cover;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import org.puzzlemill.solver.core.Solution;

/**
 * A plain search on one 9×9. For one that is quickly decided, it costs far less than the kernel's
 * lanes.
 */
public final class Guessing {
  private static final int MAX_GUESSES = 5_000;

  private final Candidates[] levels = new Candidates[82];
  private final List<Solution> solutions = new ArrayList<>();
  private int wanted;
  private int guesses;

  public Guessing() {
    Arrays.setAll(levels, level -> new Candidates());
  }

  /** All solutions, or so many of them; empty if that takes too long. */
  public Optional<List<Solution>> solve(byte[] givens, int most) {
    solutions.clear();
    wanted = most;
    guesses = 0;
    search(new Candidates(givens), 0);
    return guesses > MAX_GUESSES ? Optional.empty() : Optional.of(List.copyOf(solutions));
  }

  private void search(Candidates board, int level) {
    while (solutions.size() < wanted && board.settle()) {
      if (board.isSolved()) {
        solutions.add(new Solution(board.digits()));
        return;
      }
      if (++guesses > MAX_GUESSES) {
        return;
      }
      int candidate = choose(board);
      levels[level].copy(board).place(candidate);
      search(levels[level], level + 1);
      board.remove(candidate);
    }
  }

  private static int choose(Candidates board) {
    int best = 0;
    for (int rule = 0, fewest = 10; rule < Cover.RULES && fewest > 2; rule++) {
      int count = Integer.bitCount(board.open(rule));
      if (count > 0 && count < fewest) {
        fewest = count;
        best = rule;
      }
    }
    return Cover.member(best, board.open(best));
  }
}
