package org.puzzlemill.formats.write;

import org.puzzlemill.solver.batch.block.ByteList;

/** Writes a piece of each row of one block. */
@FunctionalInterface
interface Cell {
  void write(int row, ByteList out);
}
