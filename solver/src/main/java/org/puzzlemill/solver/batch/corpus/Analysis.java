package org.puzzlemill.solver.batch.corpus;

import java.util.List;
import java.util.Optional;
import org.puzzlemill.solver.batch.block.Block;
import org.puzzlemill.solver.batch.block.Field;
import org.puzzlemill.solver.core.Option;
import org.puzzlemill.solver.core.Options;
import org.puzzlemill.solver.engine.evidence.Evidence;

/**
 * A question about solved puzzles, with the option that asks it and the columns that answer it. To
 * add one, extend this and name it in {@code Schema.ANALYSES}.
 */
public abstract class Analysis {
  private final Option<?> option;
  private final int cost;
  private final String scope;
  private final List<Field<?>> fields;

  /** The scope is empty if the summary need not say which puzzles the analysis leaves out. */
  protected Analysis(Option<?> option, int cost, String scope, Field<?>... fields) {
    this.option = option;
    this.cost = cost;
    this.scope = scope;
    this.fields = List.of(fields);
  }

  /** Giving it asks for the analysis, unless it is a flag that is false. */
  public final Option<?> option() {
    return option;
  }

  /** The options that must all be given for it. */
  public List<Option<?>> needs() {
    return List.of(option);
  }

  public final List<Field<?>> fields() {
    return fields;
  }

  /** What it adds to the cost of a 9×9 puzzle, which on the kernel alone is 1. */
  public int cost(Options options) {
    return cost;
  }

  /** The puzzles that it is for, in words. */
  public final Optional<String> scope() {
    return scope.isEmpty() ? Optional.empty() : Optional.of(scope);
  }

  /** Whether a solved row is within its {@link #scope}. */
  public boolean appliesTo(Row row) {
    return true;
  }

  /** Whether it has done its work on a row. If not, an empty cell in its columns says nothing. */
  public boolean hasAnswered(Row row) {
    return appliesTo(row);
  }

  /** The same for one of its columns. */
  public boolean hasAnswered(Row row, Field<?> field) {
    return hasAnswered(row);
  }

  /** Whether it needs the stored solutions themselves, in {@link Fields#STORED_VALUES}. */
  public boolean needsStoredSolutions() {
    return false;
  }

  /** Whether its columns come with the job, as they need all records in their order. */
  public boolean isFilledByReading() {
    return false;
  }

  /** Counts what the values of its counted fields do not show. */
  public void count(Block block, Tally tally) {}

  /** The analysis for one thread. */
  public abstract Pass prepare(Options options);

  /** Fills the analysis's columns, once every row has its verdict. */
  @FunctionalInterface
  public interface Pass {
    void run(Block block, Evidence evidence);
  }
}
