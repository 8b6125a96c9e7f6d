package org.puzzlemill.solver.engine.constraints;

import java.util.Arrays;
import org.puzzlemill.solver.engine.lattice.Lattice;

/**
 * The cells around which a board is divided: each region holds exactly one of them.
 *
 * @param sizes by seed, its region's size; any number below 1 stands for any size
 */
@SuppressWarnings("ArrayRecordComponent") // Never compared.
public record Seeds(int[] cells, int[] sizes) {
  /** The cells that the regions take at least. */
  public long total() {
    long total = 0;
    for (int size : sizes) {
      total += Math.max(1, size);
    }
    return total;
  }

  public boolean haveSizes() {
    return Arrays.stream(sizes).allMatch(size -> size > 0);
  }

  /** Whether the regions can take up all cells of a board. */
  boolean mayFill(Lattice lattice) {
    return haveSizes() ? total() == lattice.points() : total() <= lattice.points();
  }
}
