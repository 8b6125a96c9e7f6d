package org.puzzlemill.solver.analysis;

import java.util.List;
import org.puzzlemill.solver.block.Block;
import org.puzzlemill.solver.block.Field;
import org.puzzlemill.solver.core.Option;
import org.puzzlemill.solver.core.Options;
import org.puzzlemill.solver.engine.Evidence;
import org.puzzlemill.solver.engine.StageClock;

/**
 * A question about solved puzzles, with the option that asks it and the columns that answer it. To
 * add one, implement this and name it in {@link Schema#ANALYSES}.
 */
public interface Analysis {
  /** Giving it asks for the analysis, unless it is a flag that is false. */
  Option<?> option();

  List<Field<?>> fields();

  /** What it adds to the cost of a 9×9 puzzle, which on the kernel alone is 1. */
  int cost(Options options);

  /** The analysis for one thread. */
  Pass prepare(Options options, StageClock clock);

  /** Fills the analysis's columns, once every row has its verdict. */
  @FunctionalInterface
  interface Pass {
    void run(Block block, Evidence evidence);
  }
}
