package org.puzzlemill.solver.audits.generate;

import java.util.List;
import java.util.SplittableRandom;
import java.util.stream.IntStream;
import org.puzzlemill.solver.core.BadInputException;
import org.puzzlemill.solver.engine.lattice.Lattice;
import org.puzzlemill.solver.engine.lattice.Turn;
import org.puzzlemill.solver.sudoku.Symmetry;

/** A symmetry of the places that have clues. */
public enum Mirroring {
  /** A half turn. */
  ROTATIONAL,
  /** Left and right. */
  MIRROR,
  /** The diagonal from the top left. */
  DIAGONAL,
  NONE;

  /** All cells in random order, each together with its image. */
  List<int[]> orbits(Lattice cells, SplittableRandom random) {
    if (this == DIAGONAL && cells.width() != cells.height()) {
      throw new BadInputException("--symmetry diagonal needs a square board");
    }
    return IntStream.of(Symmetry.shuffled(cells.points(), random))
        .filter(cell -> cell <= image(cell, cells))
        .mapToObj(cell -> IntStream.of(cell, image(cell, cells)).distinct().toArray())
        .toList();
  }

  private int image(int cell, Lattice cells) {
    return new Turn(this == DIAGONAL, this == ROTATIONAL || this == MIRROR, this == ROTATIONAL)
        .source(cells, cell);
  }
}
