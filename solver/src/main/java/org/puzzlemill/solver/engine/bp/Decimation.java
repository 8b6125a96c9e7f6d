package org.puzzlemill.solver.engine.bp;

import java.util.Arrays;
import java.util.Optional;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;
import org.puzzlemill.solver.core.BpReport;
import org.puzzlemill.solver.core.BpReport.Convergence;
import org.puzzlemill.solver.core.BpReport.Reason;
import org.puzzlemill.solver.core.BpReport.Status;
import org.puzzlemill.solver.core.Puzzle;
import org.puzzlemill.solver.core.Solution;
import org.puzzlemill.solver.core.Stage;
import org.puzzlemill.solver.engine.evidence.Attempt;
import org.puzzlemill.solver.engine.model.Domains;

/**
 * Fixes what weighted BP is surest of, lets Boolean BP draw the conclusions, and asks weighted BP
 * again. It never takes a step back, so a contradiction ends it and proves nothing.
 */
public final class Decimation {
  private static final int FIRST_SWEEPS = 20;
  private static final int LATER_SWEEPS = 10;

  /** Surveys that are no more biased than this have nothing left to say. */
  private static final double LEAST_BIAS = 0.01;

  private final Weights weights;
  private final Domains domains;
  private final WeightedSettings settings;
  private final boolean surveys;
  private int iterations;
  private double residual = 1;

  public Decimation(Weights weights, WeightedSettings settings) {
    this.weights = weights;
    this.settings = settings;
    domains = weights.domains();
    surveys = weights instanceof Surveys;
  }

  /**
   * Reports to the attempt, and returns whether the domains are left with more to find: without a
   * contradiction, but with surveys that lead no further.
   */
  public boolean run(Attempt<?> attempt) {
    Reason failure = Reason.NOT_CONVERGED;
    try {
      failure = decimate(attempt.puzzle(), solution -> attempt.add(solution, Stage.BP));
      return failure == Reason.TIES || failure == Reason.NOT_CONVERGED;
    } finally {
      Status status = failure == null ? Status.SOLVED : Status.UNKNOWN;
      attempt.report(new BpReport(status, failure, iterations, new Convergence(residual, null)));
    }
  }

  /** Hands over a solution and returns null, or else says why there is none. */
  public @Nullable Reason decimate(Puzzle puzzle, Consumer<Solution> found) {
    Favourites favourites = new Favourites(weights);
    for (int sweeps = FIRST_SWEEPS; ; sweeps = LATER_SWEEPS) {
      settle(surveys ? settings.maxIterations() : Math.min(sweeps, settings.maxIterations()));
      int[] literals = favourites.next();
      if (surveys && literals.length > 0 && residual >= settings.tolerance()) {
        return Reason.NOT_CONVERGED;
      }
      if (surveys && literals.length > 0 && favourites.bias() < LEAST_BIAS) {
        return Reason.TIES;
      }
      if (!domains.start() || !fix(literals)) {
        return Reason.CONTRADICTION;
      }
      Optional<Solution> answer = domains.answer();
      Optional<Solution> solution =
          answer
              .or(() -> settings.earlyStop() ? guess() : Optional.empty())
              .filter(puzzle::isSolvedBy);
      if (solution.isPresent()) {
        found.accept(solution.get());
        return null;
      }
      if (answer.isPresent()) {
        return Reason.RULE_VIOLATION;
      }
      weights.focus();
    }
  }

  private void settle(int most) {
    for (int sweep = 0; sweep < most && (sweep == 0 || residual >= settings.tolerance()); sweep++) {
      residual = weights.iterate();
      iterations++;
    }
  }

  /** One that an earlier one has ruled out is passed over. */
  private boolean fix(int[] literals) {
    return Arrays.stream(literals)
        .allMatch(literal -> domains.fails(literal) || domains.assume(literal));
  }

  private Optional<Solution> guess() {
    return Optional.of(
        WeightedSettings.Best.of(weights.beliefs(), domains.model().answers().firstValue())
            .values());
  }
}
