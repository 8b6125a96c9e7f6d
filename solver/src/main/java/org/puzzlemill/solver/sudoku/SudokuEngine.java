package org.puzzlemill.solver.sudoku;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.IntFunction;
import org.puzzlemill.solver.bp.Trellis;
import org.puzzlemill.solver.bp.WeightedSettings;
import org.puzzlemill.solver.core.BpReport;
import org.puzzlemill.solver.core.Settings;
import org.puzzlemill.solver.core.Settings.BpMethod;
import org.puzzlemill.solver.core.Settings.SatMethod;
import org.puzzlemill.solver.core.Stage;
import org.puzzlemill.solver.engine.Attempt;
import org.puzzlemill.solver.engine.Engine;
import org.puzzlemill.solver.engine.StageClock;
import org.puzzlemill.solver.engine.Twins;
import org.puzzlemill.solver.sat.Sat4j;
import org.puzzlemill.solver.sudoku.kernel.GridBatch;
import org.puzzlemill.solver.sudoku.kernel.Lanes;

/** A Sudoku's way: Boolean or weighted BP, then the kernel's DPLL for 9×9, then Sat4j. */
public final class SudokuEngine implements Engine<Sudoku> {
  private static final int MINIMALITY_GROUP = 128;

  private final Settings settings;
  private final StageClock clock;
  private final Twins<Lanes>.Holder lanes;
  private final Twins<Trellis>.Holder trellis;

  public SudokuEngine(Settings settings, StageClock clock) {
    this(settings, clock, Lanes.TWINS, Trellis.TWINS);
  }

  public SudokuEngine(
      Settings settings, StageClock clock, Twins<Lanes> lanes, Twins<Trellis> trellis) {
    this.settings = settings;
    this.clock = clock;
    this.lanes = lanes.new Holder();
    this.trellis = trellis.new Holder();
  }

  @Override
  public void solve(List<Attempt<Sudoku>> attempts) {
    List<Attempt<Sudoku>> classic = new ArrayList<>(attempts.size());
    Map<Boxes, List<Attempt<Sudoku>>> others = new LinkedHashMap<>();
    for (Attempt<Sudoku> attempt : attempts) {
      Boxes boxes = attempt.puzzle().boxes();
      (boxes.isClassic() ? classic : others.computeIfAbsent(boxes, shape -> new ArrayList<>()))
          .add(attempt);
    }
    if (!classic.isEmpty()) {
      solveClassic(classic);
    }
    others.values().forEach(this::solveOtherSize);
    if (settings.get(Settings.MINIMAL)) {
      for (int first = 0; first < attempts.size(); first += MINIMALITY_GROUP) {
        judgeMinimality(
            attempts.subList(first, Math.min(attempts.size(), first + MINIMALITY_GROUP)));
      }
    }
  }

  private void solveClassic(List<Attempt<Sudoku>> attempts) {
    GridBatch batch = new GridBatch(attempts);
    clock.time(
        Stage.BP,
        () -> {
          if (settings.usesBooleanBp()) {
            lanes.use(batch::propagate);
          }
          finishBp(attempts, batch::candidates);
        });
    if (settings.get(Settings.SAT) == SatMethod.AUTO) {
      clock.time(Stage.DPLL, () -> lanes.use(batch::search));
    }
    runSat4j(attempts, batch::candidates);
  }

  private void solveOtherSize(List<Attempt<Sudoku>> attempts) {
    List<long[]> candidates = new ArrayList<>();
    clock.time(
        Stage.BP,
        () -> {
          boolean propagate = settings.usesBooleanBp();
          attempts.forEach(
              attempt ->
                  candidates.add(
                      propagate
                          ? CandidateBp.run(attempt, round -> {})
                          : attempt.puzzle().candidates()));
          finishBp(attempts, candidates::get);
        });
    runSat4j(attempts, candidates::get);
  }

  private void finishBp(List<Attempt<Sudoku>> attempts, IntFunction<long[]> candidates) {
    boolean propagated = settings.usesBooleanBp();
    for (Attempt<Sudoku> attempt : attempts) {
      // Boolean BP refutes every puzzle with a clash, so only those need the search for one.
      if (!propagated || (attempt.isSettled() && attempt.found() == 0)) {
        attempt.puzzle().clash().ifPresent(clash -> refute(attempt, clash));
      }
    }
    if (!settings.usesWeightedBp()) {
      return;
    }
    if (attempts.get(0).puzzle().boxes().size() > Trellis.MAX_SIZE) {
      attempts.stream()
          .filter(Attempt::isOpen)
          .forEach(attempt -> attempt.report(BpReport.tooLarge()));
    } else {
      trellis.use(
          twin ->
              new WeightedSudokuBp(twin, WeightedSettings.of(settings), attempts, candidates)
                  .run());
    }
  }

  private void refute(Attempt<Sudoku> attempt, Sudoku.Clash clash) {
    attempt.say(clash.description());
    attempt.noMore(Stage.BP);
    if (settings.get(Settings.BP) != BpMethod.NONE) {
      attempt.report(BpReport.ofBoolean(BpReport.Status.REFUTED, 0));
    }
  }

  private void runSat4j(List<Attempt<Sudoku>> attempts, IntFunction<long[]> candidates) {
    if (settings.get(Settings.SAT) == SatMethod.NONE) {
      return;
    }
    for (int index = 0; index < attempts.size(); index++) {
      Attempt<Sudoku> attempt = attempts.get(index);
      if (attempt.isOpen()) {
        long[] left = candidates.apply(index);
        clock.time(
            Stage.SAT4J,
            () ->
                Sat4j.search(
                    attempt, clauses -> new Candidates(attempt.puzzle().boxes(), left, clauses)));
      }
    }
  }

  private void judgeMinimality(List<Attempt<Sudoku>> attempts) {
    List<Minimality> questions =
        attempts.stream().filter(Minimality::applies).map(Minimality::new).toList();
    List<Attempt<Sudoku>> classic =
        questions.stream().flatMap(question -> question.classicTrials().stream()).toList();
    GridBatch batch = new GridBatch(classic);
    clock.time(Stage.DPLL, () -> lanes.use(batch::search));
    clock.time(Stage.SAT4J, () -> questions.forEach(Minimality::conclude));
  }
}
