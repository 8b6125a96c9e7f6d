package org.puzzlemill.solver.core;

import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * All that was found out about one puzzle. A part that does not apply is null.
 *
 * @param solutions none, one, or two different ones; each has passed the checker
 * @param decidedBy the last stage that the verdict needed
 * @param satDecisions the branching decisions of all searches
 * @param satNanos the time in Sat4j; searches that share vector lanes have no time of their own
 * @param solutionCount the number of solutions, capped at {@code --count}
 * @param message empty if there is nothing to say
 */
public record Result(
    Verdict verdict,
    List<Solution> solutions,
    @Nullable Stage decidedBy,
    @Nullable BpReport bp,
    @Nullable Long satDecisions,
    @Nullable Long satNanos,
    @Nullable Integer solutionCount,
    @Nullable Boolean minimal,
    String message) {

  public static Result invalid(String cause) {
    return new Result(Verdict.INVALID, List.of(), null, null, null, null, null, null, cause);
  }

  public static Result unknown(String cause) {
    return new Result(Verdict.UNKNOWN, List.of(), null, null, null, null, null, null, cause);
  }
}
