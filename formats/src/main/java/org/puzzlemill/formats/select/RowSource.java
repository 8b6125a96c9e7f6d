package org.puzzlemill.formats.select;

import java.util.BitSet;
import java.util.function.Consumer;
import org.puzzlemill.solver.batch.block.Block;
import org.puzzlemill.solver.batch.corpus.Row;

/** Solved rows that can be gone through any number of times. */
@FunctionalInterface
public interface RowSource {
  /**
   * Hands over matching rows in order, from an index on and up to a limit. A block is good for as
   * long as the visit lasts.
   */
  void scan(RowFilter filter, long from, long limit, Visitor visitor);

  /** The same, one row at a time. A row is valid only during the call that receives it. */
  default void forEachRow(RowFilter filter, long from, long limit, Consumer<Row> action) {
    scan(
        filter,
        from,
        limit,
        (block, rows) -> rows.stream().forEach(at -> action.accept(new Row(block, at))));
  }

  /** Takes the chosen rows of a block. */
  @FunctionalInterface
  interface Visitor {
    void visit(Block block, BitSet rows);
  }
}
