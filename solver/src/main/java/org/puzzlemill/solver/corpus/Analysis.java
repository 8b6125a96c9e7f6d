package org.puzzlemill.solver.corpus;

import java.util.List;
import java.util.Optional;
import org.puzzlemill.solver.block.Block;
import org.puzzlemill.solver.block.Field;
import org.puzzlemill.solver.core.Option;
import org.puzzlemill.solver.core.Options;
import org.puzzlemill.solver.engine.Evidence;
import org.puzzlemill.solver.engine.StageClock;

/**
 * A question about solved puzzles, with the option that asks it and the columns that answer it. To
 * add one, implement this and name it in {@code Schema.ANALYSES}.
 */
public interface Analysis {
  /** Giving it asks for the analysis, unless it is a flag that is false. */
  Option<?> option();

  /** The options that must all be given for it. */
  default List<Option<?>> needs() {
    return List.of(option());
  }

  List<Field<?>> fields();

  /** What it adds to the cost of a 9×9 puzzle, which on the kernel alone is 1. */
  int cost(Options options);

  /**
   * The puzzles that it is for, in words; empty if the summary need not say which it leaves out.
   */
  default Optional<String> scope() {
    return Optional.empty();
  }

  /** Whether a solved row is within its {@link #scope}. */
  default boolean appliesTo(Row row) {
    return true;
  }

  /** Whether it has done its work on a row. If not, an empty cell in its columns says nothing. */
  default boolean hasAnswered(Row row) {
    return appliesTo(row);
  }

  /** Whether it needs the stored solutions themselves, in {@link Fields#KEY}. */
  default boolean needsKeys() {
    return false;
  }

  /** Whether its columns come with the job, as they need all records in their order. */
  default boolean isFilledByReading() {
    return false;
  }

  /** Counts what the values of its counted fields do not show. */
  default void count(Block block, Tally tally) {}

  /** The analysis for one thread. */
  Pass prepare(Options options, StageClock clock);

  /** Fills the analysis's columns, once every row has its verdict. */
  @FunctionalInterface
  interface Pass {
    void run(Block block, Evidence evidence);
  }
}
