package org.puzzlemill.solver.sudoku;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.IntFunction;
import java.util.function.Supplier;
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

/**
 * The way of a Sudoku that has an attempt: Boolean or weighted BP, then Sat4j. {@link
 * ClassicEngine} calls on single steps for the 9×9 puzzles that its kernel leaves over.
 */
public final class SudokuEngine implements Engine<Sudoku> {
  private final Settings settings;
  private final StageClock clock;
  private final Twins<Trellis>.Holder trellis;

  public SudokuEngine(Settings settings, StageClock clock, Twins<Trellis> trellis) {
    this.settings = settings;
    this.clock = clock;
    this.trellis = trellis.new Holder();
  }

  @Override
  public void solve(List<Attempt<Sudoku>> attempts) {
    Map<Boxes, List<Attempt<Sudoku>>> byShape = new LinkedHashMap<>();
    for (Attempt<Sudoku> attempt : attempts) {
      byShape.computeIfAbsent(attempt.puzzle().boxes(), shape -> new ArrayList<>()).add(attempt);
    }
    byShape.values().forEach(this::solveAlike);
  }

  private void solveAlike(List<Attempt<Sudoku>> attempts) {
    List<long[]> candidates = new ArrayList<>();
    clock.time(
        Stage.BP,
        () -> {
          boolean propagate = settings.usesBooleanBp();
          for (Attempt<Sudoku> attempt : attempts) {
            candidates.add(
                propagate ? CandidateBp.run(attempt, round -> {}) : attempt.puzzle().candidates());
            // Boolean BP refutes every puzzle with a clash, so only those need the search for one.
            if (!propagate || (attempt.isSettled() && attempt.found() == 0)) {
              refuteClash(attempt);
            }
          }
          if (settings.usesWeightedBp()) {
            weigh(attempts, candidates::get);
          }
        });
    for (int index = 0; index < attempts.size(); index++) {
      long[] left = candidates.get(index);
      runSat4j(attempts.get(index), () -> left);
    }
  }

  /** Weighted BP, for puzzles of one shape. */
  void weigh(List<Attempt<Sudoku>> attempts, IntFunction<long[]> candidates) {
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

  void refuteClash(Attempt<Sudoku> attempt) {
    Optional<Sudoku.Clash> clash = attempt.puzzle().clash();
    if (clash.isPresent()) {
      attempt.say(clash.get().description());
      attempt.noMore(Stage.BP);
      if (settings.get(Settings.BP) != BpMethod.NONE) {
        attempt.report(BpReport.ofBoolean(BpReport.Status.REFUTED, 0));
      }
    }
  }

  void runSat4j(Attempt<Sudoku> attempt, Supplier<long[]> candidates) {
    if (attempt.isOpen() && settings.get(Settings.SAT) != SatMethod.NONE) {
      clock.time(Stage.SAT4J, () -> search(attempt, candidates.get()));
    }
  }

  static void search(Attempt<Sudoku> attempt, long[] candidates) {
    Sat4j.search(attempt, clauses -> new Candidates(attempt.puzzle().boxes(), candidates, clauses));
  }
}
