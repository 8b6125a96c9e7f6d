package org.puzzlemill.solver.sudoku;

import java.util.ArrayList;
import java.util.List;
import org.puzzlemill.solver.core.BpReport;
import org.puzzlemill.solver.core.Catalog;
import org.puzzlemill.solver.core.Settings;

/**
 * Belief propagation on one Sudoku, iteration by iteration, for showing to a person.
 *
 * @param frames the state before the first iteration, and after each
 */
public record BpTrace(List<Frame> frames, BpReport report) {

  /**
   * One moment.
   *
   * @param residual the largest change that led to it
   * @param weights by cell and digit, summing to 1 in a cell unless it has no candidate left
   */
  @SuppressWarnings("ArrayRecordComponent") // Never compared.
  public record Frame(double residual, double[][] weights) {}

  /**
   * An iteration of Boolean BP is a round of all factors here, where the kernel counts its sweeps.
   */
  public static BpTrace of(Sudoku puzzle, Settings settings) {
    List<Frame> frames = new ArrayList<>();
    BpReport report =
        Catalog.get()
            .trace(
                puzzle, settings, (weights, residual) -> frames.add(new Frame(residual, weights)));
    return new BpTrace(frames, report);
  }
}
