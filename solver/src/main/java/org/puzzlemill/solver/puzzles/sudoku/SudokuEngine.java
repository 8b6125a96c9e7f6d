package org.puzzlemill.solver.puzzles.sudoku;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.IntFunction;
import java.util.function.Supplier;
import org.puzzlemill.solver.core.BpReport;
import org.puzzlemill.solver.core.Internal;
import org.puzzlemill.solver.core.Settings;
import org.puzzlemill.solver.core.Stage;
import org.puzzlemill.solver.engine.bp.Trellis;
import org.puzzlemill.solver.engine.bp.WeightedSettings;
import org.puzzlemill.solver.engine.evidence.Attempt;
import org.puzzlemill.solver.engine.evidence.StageClock;
import org.puzzlemill.solver.engine.stages.StageRunner;
import org.puzzlemill.solver.engine.vectors.Twins;
import org.puzzlemill.solver.sudoku.Boxes;
import org.puzzlemill.solver.sudoku.Sudoku;

/**
 * The way of a Sudoku that has an attempt. It is any puzzle's {@link StageRunner}, but for two
 * things: a clash of givens is named, and small boards share the lanes of sum-product and
 * max-product. {@code ClassicEngine} calls on single steps for the 9×9 puzzles that its kernel
 * leaves over.
 */
@Internal
public final class SudokuEngine {
  private final Settings settings;
  private final StageClock clock;
  private final Twins<Trellis>.Holder trellis;

  public SudokuEngine(Settings settings, StageClock clock, Twins<Trellis> trellis) {
    this.settings = settings;
    this.clock = clock;
    this.trellis = trellis.new Holder();
  }

  /** On return each attempt is settled, or has used up the stages and time that it was allowed. */
  public void solve(List<Attempt<Sudoku>> attempts) {
    Map<Boxes, List<Attempt<Sudoku>>> byShape = new LinkedHashMap<>();
    for (Attempt<Sudoku> attempt : attempts) {
      if (sharesLanes(attempt)) {
        byShape.computeIfAbsent(attempt.puzzle().boxes(), shape -> new ArrayList<>()).add(attempt);
      } else {
        StageRunner runner = begin(attempt);
        runner.weigh();
        runner.search();
        runner.runSat4j();
      }
    }
    byShape.values().forEach(this::solveInLanes);
  }

  private boolean sharesLanes(Attempt<Sudoku> attempt) {
    return settings.usesProductBp()
        && !settings.get(Settings.DECIMATE)
        && attempt.puzzle().boxes().size() <= Trellis.MAX_SIZE;
  }

  private void solveInLanes(List<Attempt<Sudoku>> attempts) {
    List<StageRunner> runners = attempts.stream().map(this::begin).toList();
    weigh(
        attempts,
        index ->
            settings.usesBooleanBp()
                ? runners.get(index).values()
                : attempts.get(index).puzzle().candidates());
    for (StageRunner runner : runners) {
      runner.search();
      runner.runSat4j();
    }
  }

  private StageRunner begin(Attempt<Sudoku> attempt) {
    StageRunner runner =
        new StageRunner(settings, clock, attempt, new SudokuRules(attempt.puzzle()));
    runner.propagate();
    // Boolean BP refutes every puzzle with a clash, so only those need the search for one.
    if (!settings.usesBooleanBp() || (attempt.isSettled() && attempt.found() == 0)) {
      refuteClash(attempt);
    }
    return runner;
  }

  /** Weighted BP, for puzzles of one shape. */
  public void weigh(List<Attempt<Sudoku>> attempts, IntFunction<long[]> candidates) {
    if (sharesLanes(attempts.get(0))) {
      WeightedSettings method =
          WeightedSettings.of(settings, attempts.get(0).puzzle().boxes().size());
      clock.time(
          Stage.BP,
          () ->
              trellis.use(twin -> new WeightedSudokuBp(twin, method, attempts, candidates).run()));
      return;
    }
    for (int index = 0; index < attempts.size(); index++) {
      if (attempts.get(index).isOpen()) {
        resume(attempts.get(index), candidates.apply(index)).weigh();
      }
    }
  }

  public void refuteClash(Attempt<Sudoku> attempt) {
    Optional<Sudoku.Clash> clash = attempt.puzzle().clash();
    if (clash.isPresent()) {
      attempt.say(clash.get().description());
      attempt.noMore(Stage.BP);
      if (settings.usesBp()) {
        attempt.report(BpReport.ofBoolean(BpReport.Status.REFUTED, 0));
      }
    }
  }

  public void runSat4j(Attempt<Sudoku> attempt, Supplier<long[]> candidates) {
    if (attempt.isOpen()) {
      StageRunner runner = resume(attempt, candidates.get());
      runner.search();
      runner.runSat4j();
    }
  }

  /** The stages from the candidates that the kernel has left. */
  private StageRunner resume(Attempt<Sudoku> attempt, long[] candidates) {
    Sudoku left = Sudoku.ofCandidates(attempt.puzzle().boxes(), candidates);
    return new StageRunner(settings, clock, attempt, new SudokuRules(left));
  }
}
