package org.puzzlemill.solver.audits.explain;

import java.util.Comparator;
import java.util.List;
import java.util.OptionalInt;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import org.puzzlemill.solver.core.Solution;
import org.puzzlemill.solver.sudoku.Grids;

/**
 * Finds a unique Sudoku close to one that is not. It is greedy, but misses no change of one given
 * that does it.
 */
record Fixer(Trials trials) {
  /** So many solutions are looked at to choose a step. */
  private static final int SAMPLE = 100;

  /** The givens, corrected where they differ from a full grid, and with what it needs of that. */
  byte[] towards(byte[] givens, Solution stored) {
    return complete(
        Grids.of(givens.length, cell -> givens[cell] == 0 ? 0 : stored.get(cell)), stored);
  }

  /**
   * One given that can be at fault alone is in every conflict. Failing such, conflicts are broken
   * one by one.
   */
  byte[] ofImpossible(byte[] givens, int[] conflict) {
    int[] suspects =
        IntStream.of(conflict)
            .filter(cell -> trials.isPossible(Grids.with(givens, cell, 0)))
            .toArray();
    byte[] loosest = null;
    int fewest = Integer.MAX_VALUE;
    for (int cell : suspects) {
      byte[] without = Grids.with(givens, cell, 0);
      List<Solution> solutions = trials.solve(without, SAMPLE);
      for (int digit = 1; digit <= trials.boxes().size(); digit++) {
        byte[] changed =
            Grids.with(givens, cell, solutions.size() == 1 ? solutions.get(0).get(cell) : digit);
        if (digit != givens[cell] && trials.solve(changed, 2).size() == 1) {
          return changed;
        }
      }
      loosest = solutions.size() < fewest ? without : loosest;
      fewest = Math.min(fewest, solutions.size());
    }
    return complete(loosest != null ? loosest : withoutConflicts(givens, conflict), null);
  }

  /**
   * Drops the given that is in the most conflicts of a few, and takes back those that turn out
   * harmless.
   */
  private byte[] withoutConflicts(byte[] givens, int[] first) {
    byte[] kept = givens;
    for (int[] conflict = first; ; conflict = trials.conflict(kept)) {
      byte[] before = kept;
      OptionalInt last =
          IntStream.of(conflict)
              .filter(cell -> trials.isPossible(Grids.with(before, cell, 0)))
              .findFirst();
      kept = Grids.with(kept, last.isPresent() ? last.getAsInt() : likeliest(kept, conflict), 0);
      if (last.isPresent()) {
        break;
      }
    }
    for (int cell : Grids.filled(givens)) {
      byte[] more = Grids.with(kept, cell, givens[cell]);
      kept = kept[cell] == 0 && trials.isPossible(more) ? more : kept;
    }
    return kept;
  }

  private int likeliest(byte[] givens, int[] conflict) {
    int[] votes = new int[givens.length];
    for (int cell : conflict) {
      IntStream.of(trials.conflict(Grids.with(givens, cell, 0))).forEach(other -> votes[other]++);
    }
    return IntStream.of(conflict)
        .boxed()
        .max(Comparator.comparingInt(cell -> votes[cell]))
        .orElseThrow();
  }

  /**
   * Adds givens to a board that has solutions, of one solution if that is named, and drops the
   * needless ones.
   */
  byte[] complete(byte[] givens, @Nullable Solution goal) {
    byte[] cells = givens;
    for (List<Solution> left = trials.solve(cells, SAMPLE);
        left.size() > 1;
        left = trials.solve(cells, SAMPLE)) {
      cells = withBestGiven(cells, left, goal);
    }
    for (int cell : Grids.filled(cells)) {
      byte[] fewer = Grids.with(cells, cell, 0);
      cells = givens[cell] == 0 && trials.solve(fewer, 2).size() == 1 ? fewer : cells;
    }
    return cells;
  }

  /** The given that the fewest of some solutions have. */
  private byte[] withBestGiven(byte[] cells, List<Solution> solutions, @Nullable Solution goal) {
    byte[] best = cells;
    int fewest = Integer.MAX_VALUE;
    for (int cell = 0; cell < cells.length; cell++) {
      int[] counts = new int[trials.boxes().size() + 1];
      for (Solution solution : solutions) {
        counts[solution.get(cell)]++;
      }
      for (int digit = 1; digit < counts.length && cells[cell] == 0; digit++) {
        if (goal == null ? counts[digit] > 0 : goal.get(cell) == digit) {
          byte[] more = Grids.with(cells, cell, digit);
          // A sample cannot tell whether a given is enough.
          if (counts[digit] <= 1 && trials.solve(more, 2).size() == 1) {
            return more;
          }
          best = counts[digit] < fewest ? more : best;
          fewest = Math.min(fewest, counts[digit]);
        }
      }
    }
    return best;
  }
}
