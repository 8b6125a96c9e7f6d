package org.puzzlemill.solver.engine.bp;

import java.util.function.Consumer;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;
import org.puzzlemill.solver.core.BpReport;
import org.puzzlemill.solver.core.BpReport.Convergence;
import org.puzzlemill.solver.core.BpReport.Reason;
import org.puzzlemill.solver.core.BpReport.Status;
import org.puzzlemill.solver.core.Settings;
import org.puzzlemill.solver.core.Settings.BpMethod;
import org.puzzlemill.solver.core.Solution;
import org.puzzlemill.solver.core.Stage;
import org.puzzlemill.solver.engine.evidence.Attempt;
import org.puzzlemill.solver.engine.limits.Deadline;

/** The settings of weighted BP, and the rule for when it stops and what it may then claim. */
public record WeightedSettings(
    boolean max,
    double fraction,
    double damping,
    int maxIterations,
    double tolerance,
    boolean sequential,
    boolean earlyStop) {
  /** Best beliefs that are this close are a tie. */
  private static final double TIE = 1e-7;

  /**
   * Fractional BP and surveys are sequential and undamped, as they converge best so.
   *
   * @param values how many each place of the answer has
   */
  public static WeightedSettings of(Settings settings, int values) {
    BpMethod method = settings.get(Settings.BP);
    boolean isProduct = settings.usesProductBp();
    return new WeightedSettings(
        method == BpMethod.MAX_PRODUCT,
        isProduct ? 1 : settings.options().find(Settings.FRACTION).orElse(usualFraction(values)),
        isProduct ? settings.get(Settings.DAMPING) : 0,
        settings.get(Settings.MAX_ITERATIONS).intValue(),
        method == BpMethod.SURVEY ? Surveys.TOLERANCE : settings.get(Settings.TOLERANCE),
        !isProduct || settings.get(Settings.SCHEDULE) == Settings.Schedule.SEQUENTIAL,
        settings.get(Settings.EARLY_STOP));
  }

  /**
   * The larger the board, the fewer of its cycles are short, and the more a factor may be trusted.
   */
  private static double usualFraction(int values) {
    return values == 2 || values > 25 ? 0.9 : values > 9 ? 0.85 : 0.8;
  }

  /** Iterates until BP is over, and reports to the attempt. The watcher sees each iteration. */
  public void run(Weights weights, Attempt<?> attempt, Deadline deadline, Consumer<Step> watcher) {
    int firstValue = weights.domains().model().answers().firstValue();
    for (int iteration = 1; ; iteration++) {
      double residual = 1;
      try {
        residual = weights.iterate();
      } catch (Deadline.Expired e) {
        // An iteration that is cut short has the largest residual there is.
      }
      Step step =
          new Step(iteration, residual, weights.metZeroWeight(), weights::beliefs, firstValue);
      watcher.accept(step);
      if (concludes(attempt, step, deadline)) {
        return;
      }
    }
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
    // Fractional BP closes in too slowly for a fine tolerance, so its last iteration is read too.
    if (converged || earlyStop || (fraction < 1 && step.iteration() >= maxIterations)) {
      Best best = Best.of(step.beliefs().get(), step.firstValue());
      int ties = best.ties();
      Solution solution = best.values();
      if ((ties == 0 || earlyStop) && attempt.isSolution(solution)) {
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

  /** Each place's likeliest value, and the number of places at which that is a tie. */
  record Best(Solution values, int ties) {
    static Best of(double[][] beliefs, int firstValue) {
      int[] best = new int[beliefs.length];
      int ties = 0;
      for (int variable = 0; variable < beliefs.length; variable++) {
        double first = -1;
        double second = -1;
        for (int value = 0; value < beliefs[variable].length; value++) {
          double belief = beliefs[variable][value];
          second = Math.max(second, Math.min(first, belief));
          if (belief > first) {
            first = belief;
            best[variable] = firstValue + value;
          }
        }
        ties += first - second <= TIE ? 1 : 0;
      }
      return new Best(Solution.of(best), ties);
    }
  }

  private static boolean end(
      Attempt<?> attempt, Step step, @Nullable Reason failure, @Nullable Integer ties) {
    Status status = failure == null ? Status.SOLVED : Status.UNKNOWN;
    attempt.report(
        new BpReport(status, failure, step.iteration(), new Convergence(step.residual(), ties)));
    return true;
  }
}
