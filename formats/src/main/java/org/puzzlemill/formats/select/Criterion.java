package org.puzzlemill.formats.select;

import java.util.BitSet;
import org.puzzlemill.solver.batch.block.Block;

/** Something that a row meets or not. */
public sealed interface Criterion permits Condition, TextSearch, Unanswered {
  /** The rows of a block that meet it. */
  BitSet select(Block block);
}
