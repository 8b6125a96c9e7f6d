package org.puzzlemill.solver.audits.generate;

import java.util.List;
import java.util.SplittableRandom;
import java.util.stream.IntStream;
import org.puzzlemill.solver.sudoku.Symmetry;

/** A symmetry of the places that have givens. */
public enum Mirroring {
  /** A half turn. */
  ROTATIONAL,
  /** Left and right. */
  MIRROR,
  /** The diagonal from the top left. */
  DIAGONAL,
  NONE;

  /** All cells in random order, each together with its image. */
  List<int[]> orbits(int size, SplittableRandom random) {
    return IntStream.of(Symmetry.shuffled(size * size, random))
        .filter(cell -> cell <= image(cell, size))
        .mapToObj(
            cell ->
                cell == image(cell, size) ? new int[] {cell} : new int[] {cell, image(cell, size)})
        .toList();
  }

  private int image(int cell, int size) {
    int row = cell / size;
    int column = cell % size;
    return switch (this) {
      case ROTATIONAL -> size * size - 1 - cell;
      case MIRROR -> row * size + size - 1 - column;
      case DIAGONAL -> column * size + row;
      case NONE -> cell;
    };
  }
}
