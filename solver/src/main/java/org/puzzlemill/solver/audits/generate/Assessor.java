package org.puzzlemill.solver.audits.generate;

import org.puzzlemill.solver.audits.rate.Deduction;
import org.puzzlemill.solver.audits.rate.Depth;
import org.puzzlemill.solver.audits.rate.Rate;
import org.puzzlemill.solver.audits.trials.BoardTrials;
import org.puzzlemill.solver.core.Puzzle;
import org.puzzlemill.solver.engine.limits.Deadline;
import org.puzzlemill.solver.puzzles.board.Board;
import org.puzzlemill.solver.puzzles.board.Design;
import org.puzzlemill.solver.puzzles.catalog.GenreNotations;
import org.puzzlemill.solver.puzzles.catalog.Genres;

/**
 * Measures how far boards are from an order. Unless that asks for more, a little probing must solve
 * a puzzle. This also keeps the generator quick, as it need not search.
 */
record Assessor(Order order, Design<?> design, Deadline deadline) {
  /** A clue too many or too few counts as so many open values. */
  private static final int WEIGHT_OF_A_CLUE = 6;

  /** A little probing seldom solves a puzzle that is harder than this. */
  private static final double WITHIN_A_LITTLE_PROBING = 2.4;

  private Climb.Shortfall leftOpen(Climb.Step step) {
    Deduction deduction = new Deduction(step.board().rules(), deadline);
    int[] places =
        deduction.leftOpen(
            step.solution(), order.difficulty().most() <= 2 ? Depth.PROPAGATION : Depth.PROBING);
    return new Climb.Shortfall(deduction.openValues(), places);
  }

  /** Whether a board is unique, and needs no deeper reasoning than is asked for. */
  boolean isFair(Climb.Step step) {
    return (design.needsSearch() || order.difficulty().least() > WITHIN_A_LITTLE_PROBING)
        ? new BoardTrials(deadline).isUnique(step.board())
        : leftOpen(step).size() == 0;
  }

  /** Where clues can be dropped later, there cannot be too many. */
  Climb.Shortfall shortOfUnique(Climb.Step step) {
    Climb.Shortfall open = leftOpen(step);
    int count = step.board().clueCount();
    boolean canBeThinned =
        count > order.clues().most() && !design.optionalClues(step.board()).isEmpty();
    return new Climb.Shortfall(
        open.size() + (canBeThinned ? 0 : WEIGHT_OF_A_CLUE * order.clues().distance(count)),
        open.places());
  }

  Climb.Shortfall shortOfOrder(Climb.Step step) {
    return new Climb.Shortfall(
        isFair(step) ? distance(step.board()) : Double.POSITIVE_INFINITY, new int[0]);
  }

  /** Of a unique board; 0 if it is as ordered. */
  double distance(Board board) {
    return order.clues().distance(board.clueCount())
        + (order.difficulty().isAny() ? 0 : order.difficulty().distance(difficultyOf(board)));
  }

  boolean isTooHard(Board board) {
    return !order.difficulty().isAny() && difficultyOf(board) > order.difficulty().most();
  }

  private double difficultyOf(Board board) {
    return Rate.difficultyOf(asRead(board), deadline);
  }

  /** The puzzle that a board's line is read as. */
  static Puzzle asRead(Board board) {
    return GenreNotations.reread(Genres.puzzleOf(board)).puzzle();
  }
}
