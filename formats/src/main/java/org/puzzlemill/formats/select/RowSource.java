package org.puzzlemill.formats.select;

import java.util.BitSet;
import org.puzzlemill.solver.block.Block;

/** Solved rows that can be gone through any number of times. */
@FunctionalInterface
public interface RowSource {
  /**
   * Hands over matching rows in order, from an index on and up to a limit. A block is good for as
   * long as the visit lasts.
   */
  void scan(RowFilter filter, long from, long limit, Visitor visitor);

  /** Takes the chosen rows of a block. */
  @FunctionalInterface
  interface Visitor {
    void visit(Block block, BitSet rows);
  }
}
