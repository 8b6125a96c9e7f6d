package org.puzzlemill.solver.puzzles.board;

import java.util.List;
import java.util.SplittableRandom;
import java.util.stream.IntStream;
import org.puzzlemill.solver.sudoku.Symmetry;

/**
 * The random choices for one generated puzzle.
 *
 * @param richness from 0 to 1: whether the puzzle is to have few clues for its genre, or many
 */
public record Chance(SplittableRandom random, double richness) {
  public int below(int bound) {
    return random.nextInt(bound);
  }

  public boolean happens(double probability) {
    return random.nextDouble() < probability;
  }

  public int pick(int[] some) {
    return some[below(some.length)];
  }

  public <T> T pick(List<T> some) {
    return some.get(below(some.size()));
  }

  /** The numbers below a bound, in random order. */
  public int[] shuffled(int bound) {
    return Symmetry.shuffled(bound, random);
  }

  public int[] shuffled(int[] some) {
    return IntStream.of(shuffled(some.length)).map(at -> some[at]).toArray();
  }

  /** A figure between that of a puzzle with few clues and that of one with many. */
  public double between(double poor, double rich) {
    return poor + richness * (rich - poor);
  }
}
