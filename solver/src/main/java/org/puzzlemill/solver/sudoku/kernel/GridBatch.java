package org.puzzlemill.solver.sudoku.kernel;

import java.util.List;
import org.puzzlemill.solver.engine.Attempt;
import org.puzzlemill.solver.sudoku.Sudoku;

/** 9×9 puzzles and the candidates that each has left: the way into the kernel. */
public final class GridBatch {
  final List<Attempt<Sudoku>> attempts;

  /** A packed grid for each attempt. */
  final long[] grids;

  /** Whether the open grids are at the fixed point, where a sweep has nothing to add. */
  boolean isPropagated;

  public GridBatch(List<Attempt<Sudoku>> attempts) {
    this.attempts = attempts;
    grids = new long[attempts.size() * Grid.WORDS];
    Grid grid = new Grid();
    for (int index = 0; index < attempts.size(); index++) {
      grid.load(attempts.get(index).puzzle());
      grid.copyTo(grids, index * Grid.WORDS);
    }
  }

  /** Runs Boolean BP on every puzzle, to its fixed point. */
  public void propagate(Lanes lanes) {
    new Propagation(lanes, this).run();
    isPropagated = true;
  }

  /** Searches every open puzzle, within the budget of decisions. */
  public void search(Lanes lanes) {
    new Dpll(lanes, this).run();
  }

  /** The candidates of a puzzle that BP left open. */
  public long[] candidates(int index) {
    Grid grid = new Grid();
    System.arraycopy(grids, index * Grid.WORDS, grid.words, 0, Grid.WORDS);
    return grid.candidates();
  }
}
