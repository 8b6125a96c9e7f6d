package org.puzzlemill.solver.puzzles.sudoku.kernel;

import java.util.Arrays;
import org.jspecify.annotations.Nullable;
import org.puzzlemill.solver.puzzles.sudoku.nibbles.Nibbles;

/** A stretch of a {@link SharedSearch}'s tree that one lane walks, and what it met there. */
final class Part {
  @Nullable Part next;
  int decisions;
  int found;

  /** For each solution, this part's decisions up to it. */
  int[] stamps = new int[2];

  /** The first two solutions, as {@link Nibbles}. */
  final long[] solutions = new long[2 * Nibbles.WORDS];

  /** Whether it lies beyond the point where one lane would have stopped. */
  boolean isDropped;

  Part reset(@Nullable Part following) {
    next = following;
    decisions = 0;
    found = 0;
    isDropped = false;
    return this;
  }

  void addSolution(long[] grids, int at) {
    if (found == stamps.length) {
      stamps = Arrays.copyOf(stamps, 2 * found);
    }
    if (found < 2) {
      Grid.solution(grids, at, solutions, found * Nibbles.WORDS);
    }
    stamps[found++] = decisions;
  }
}
