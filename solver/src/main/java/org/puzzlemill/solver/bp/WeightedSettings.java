package org.puzzlemill.solver.bp;

import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;
import org.puzzlemill.solver.core.BpReport;
import org.puzzlemill.solver.core.BpReport.Convergence;
import org.puzzlemill.solver.core.BpReport.Reason;
import org.puzzlemill.solver.core.BpReport.Status;
import org.puzzlemill.solver.core.Settings;
import org.puzzlemill.solver.core.Solution;
import org.puzzlemill.solver.core.Stage;
import org.puzzlemill.solver.engine.Attempt;
import org.puzzlemill.solver.engine.Deadline;

/** The settings of weighted BP, and the rule for when it stops and what it may then claim. */
public record WeightedSettings(
    boolean max,
    double damping,
    int maxIterations,
    double tolerance,
    boolean sequential,
    boolean earlyStop) {
  /** Best beliefs that are this close are a tie. */
  private static final double TIE = 1e-7;

  public static WeightedSettings of(Settings settings) {
    return new WeightedSettings(
        settings.get(Settings.BP) == Settings.BpMethod.MAX_PRODUCT,
        settings.get(Settings.DAMPING),
        settings.get(Settings.MAX_ITERATIONS).intValue(),
        settings.get(Settings.TOLERANCE),
        settings.get(Settings.SCHEDULE) == Settings.Schedule.SEQUENTIAL,
        settings.get(Settings.EARLY_STOP));
  }

  /**
   * Where BP stands after an iteration.
   *
   * @param beliefs by answer variable and value
   * @param firstValue what a solution holds for the value at index 0
   */
  public record Step(
      int iteration,
      double residual,
      boolean zeroWeight,
      Supplier<double[][]> beliefs,
      int firstValue) {}

  /** Reports to the attempt and returns true if BP is over. It neither searches nor repairs. */
  public boolean concludes(Attempt<?> attempt, Step step, Deadline deadline) {
    if (step.zeroWeight()) {
      return end(attempt, step, Reason.ZERO_WEIGHT, null);
    }
    boolean converged = step.residual() < tolerance;
    if (converged || earlyStop) {
      double[][] beliefs = step.beliefs().get();
      byte[] best = new byte[beliefs.length];
      int ties = pickBest(beliefs, step.firstValue(), best);
      Solution solution = new Solution(best);
      if ((ties == 0 || earlyStop) && attempt.puzzle().isSolvedBy(solution)) {
        attempt.add(solution, Stage.BP);
        return end(attempt, step, null, ties);
      }
      if (converged) {
        return end(attempt, step, ties > 0 ? Reason.TIES : Reason.RULE_VIOLATION, ties);
      }
    }
    return (step.iteration() >= maxIterations || deadline.hasPassed())
        && end(attempt, step, Reason.NOT_CONVERGED, null);
  }

  private static int pickBest(double[][] beliefs, int firstValue, byte[] best) {
    int ties = 0;
    for (int variable = 0; variable < beliefs.length; variable++) {
      double first = -1;
      double second = -1;
      for (int value = 0; value < beliefs[variable].length; value++) {
        double belief = beliefs[variable][value];
        second = Math.max(second, Math.min(first, belief));
        if (belief > first) {
          first = belief;
          best[variable] = (byte) (firstValue + value);
        }
      }
      ties += first - second <= TIE ? 1 : 0;
    }
    return ties;
  }

  private static boolean end(
      Attempt<?> attempt, Step step, @Nullable Reason failure, @Nullable Integer ties) {
    Status status = failure == null ? Status.SOLVED : Status.UNKNOWN;
    attempt.report(
        new BpReport(status, failure, step.iteration(), new Convergence(step.residual(), ties)));
    return true;
  }
}
