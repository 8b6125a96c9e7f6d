package org.puzzlemill.solver.sudoku.kernel;

import org.puzzlemill.solver.block.Boards;
import org.puzzlemill.solver.engine.Evidence;

/**
 * The way into the kernel: a column of 9×9 puzzles, and the candidates that each has left. The
 * kernel reports to an {@link Evidence}, and puts what it finds, unchecked, into two columns of
 * solutions. It keeps its arrays from one block to the next.
 */
public final class GridBatch {
  private final Propagation propagation = new Propagation(this);
  private final Dpll dpll = new Dpll(this);

  Boards puzzles = new Boards();
  Boards firsts = puzzles;
  Boards seconds = puzzles;
  final Evidence evidence;
  int size;

  /** A packed grid for each open row. */
  long[] grids = {};

  /** Whether the open grids are at the fixed point, where a sweep has nothing to add. */
  boolean isPropagated;

  public GridBatch(Evidence evidence) {
    this.evidence = evidence;
  }

  /** Takes the rows that have a grid; bytes beside one are its pencilmarks. */
  public void reset(int rows, Boards puzzleColumn, Boards firstColumn, Boards secondColumn) {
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

  /** Runs Boolean BP on every puzzle, to its fixed point. */
  public void propagate(Lanes lanes) {
    lanes.align();
    propagation.run(lanes);
    isPropagated = true;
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
