package org.puzzlemill.cli.io;

import org.puzzlemill.solver.batch.block.Block;
import org.puzzlemill.solver.batch.block.ByteList;
import org.puzzlemill.solver.batch.solving.Heap;

/** Takes solved blocks in two steps, so that only the second has to keep their order. */
public interface Destination {
  /** Puts a block's bytes in place of what a list holds. For any thread. */
  ByteList render(Block block, ByteList bytes);

  /** Takes what was rendered, in the order of the blocks. */
  void write(ByteList bytes);

  /** Both steps, for a block whose turn it is. It takes its own turns on the {@link Heap}. */
  default void write(Block block, ByteList scratch) {
    write(Heap.shareOrRetry(() -> render(block, scratch)));
  }
}
