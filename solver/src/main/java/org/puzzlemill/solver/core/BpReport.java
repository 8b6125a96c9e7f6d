package org.puzzlemill.solver.core;

import org.jspecify.annotations.Nullable;

/**
 * How belief propagation fared on one puzzle.
 *
 * @param reason why it gave up; null unless the status is unknown
 * @param convergence the figures that only weighted BP has
 */
public record BpReport(
    Status status, @Nullable Reason reason, int iterations, @Nullable Convergence convergence) {

  /** Format 1 stores it by position: add constants at the end only. */
  public enum Status {
    SOLVED,
    REFUTED,
    UNKNOWN
  }

  /** Format 1 stores it by position: add constants at the end only. */
  public enum Reason {
    STALLED,
    NOT_CONVERGED,
    TIES,
    RULE_VIOLATION,
    ZERO_WEIGHT,
    TOO_LARGE,
    CONTRADICTION
  }

  /**
   * Where weighted BP stopped.
   *
   * @param residual the largest change of any weight in the last iteration
   * @param ties the variables without a clear best value; null if BP did not get as far as asking
   */
  public record Convergence(double residual, @Nullable Integer ties) {}

  /** The report of Boolean BP, which can only give up by stalling. */
  public static BpReport ofBoolean(Status status, int rounds) {
    return new BpReport(status, status == Status.UNKNOWN ? Reason.STALLED : null, rounds, null);
  }

  public boolean succeeded() {
    return status != Status.UNKNOWN;
  }
}
