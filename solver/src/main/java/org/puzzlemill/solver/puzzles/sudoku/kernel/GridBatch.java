package org.puzzlemill.solver.puzzles.sudoku.kernel;

import java.util.function.ObjIntConsumer;
import org.puzzlemill.solver.core.Solution;
import org.puzzlemill.solver.engine.evidence.Evidence;
import org.puzzlemill.solver.puzzles.sudoku.nibbles.GridColumn;
import org.puzzlemill.solver.puzzles.sudoku.nibbles.Nibbles;

/**
 * The way into the kernel: a column of 9×9 puzzles, and the candidates that each has left. The
 * kernel reports to an {@link Evidence}, and puts what it finds, unchecked, into two columns of
 * solutions. It keeps its arrays from one block to the next.
 */
public final class GridBatch {
  private final Propagation propagation = new Propagation(this);
  private final Dpll dpll = new Dpll(this);

  private final ObjIntConsumer<Solution> counted;
  private final long[] scratch = new long[Nibbles.WORDS];
  final Evidence evidence;
  GridColumn puzzles;
  GridColumn firsts;
  GridColumn seconds;
  int size;

  /** A packed grid for each open row. */
  long[] grids = {};

  /** Whether the open grids have been swept until they stalled. */
  boolean isPropagated;

  /**
   * Where more than two solutions are wanted, the listener gets each one that is counted, and its
   * row.
   */
  @SuppressWarnings("NullAway.Init") // The columns come with each reset.
  public GridBatch(Evidence evidence, ObjIntConsumer<Solution> counted) {
    this.evidence = evidence;
    this.counted = counted;
  }

  void showCounted(int row, long[] packed, int at) {
    Grid.solution(packed, at, scratch, 0);
    counted.accept(new Solution(Nibbles.toCells(scratch, 0)), row);
  }

  /** Takes the rows that have a grid. */
  public void reset(
      int rows, GridColumn puzzleColumn, GridColumn firstColumn, GridColumn secondColumn) {
    size = rows;
    puzzles = puzzleColumn;
    firsts = firstColumn;
    seconds = secondColumn;
    if (rows * Grid.WORDS > grids.length) {
      grids = new long[rows * Grid.WORDS];
    }
  }

  /** Gives every puzzle the candidates that it states. */
  public void load(Lanes lanes) {
    propagation.load(lanes);
    isPropagated = false;
  }

  /**
   * Runs Boolean BP's cheap factors on every puzzle. Those that they leave open have no outcome
   * yet.
   */
  public void beginBp(Lanes lanes) {
    lanes.align();
    propagation.begin(lanes);
    isPropagated = true;
  }

  /** Takes Boolean BP to its fixed point. It is much quicker after a {@link #search}. */
  public void finishBp(Lanes lanes) {
    lanes.align();
    propagation.finish(lanes);
  }

  /** Searches every open puzzle that has time left, within the budget of decisions. */
  public void search(Lanes lanes) {
    lanes.align();
    dpll.run(lanes);
  }

  /** Whether a row is a 9×9 for which a further stage has something to do, and time to do it in. */
  public boolean isOpen(int row) {
    return puzzles.hasGrid(row) && !evidence.isSettled(row) && evidence.nanosLeft(row) > 0;
  }

  /** The candidates of a puzzle that BP left open. */
  public long[] candidates(int row) {
    return Grid.candidates(grids, row * Grid.WORDS);
  }
}
