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
import org.puzzlemill.solver.core.Internal;
import org.puzzlemill.solver.core.Settings;
import org.puzzlemill.solver.core.Settings.BpMethod;
import org.puzzlemill.solver.core.Stage;
import org.puzzlemill.solver.engine.Attempt;
import org.puzzlemill.solver.engine.StageClock;
import org.puzzlemill.solver.engine.Twins;
import org.puzzlemill.solver.rules.Course;

/**
 * The way of a Sudoku that has an attempt. It is any puzzle's {@link Course}, but for two things: a
 * clash of givens is named, and small boards share the lanes of sum-product and max-product. {@link
 * ClassicEngine} calls on single steps for the 9×9 puzzles that its kernel leaves over.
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
        Course course = begin(attempt);
        course.weigh();
        course.search();
        course.runSat4j();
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
    List<Course> courses = attempts.stream().map(this::begin).toList();
    weigh(
        attempts,
        index ->
            settings.usesBooleanBp()
                ? courses.get(index).values()
                : attempts.get(index).puzzle().candidates());
    for (Course course : courses) {
      course.search();
      course.runSat4j();
    }
  }

  private Course begin(Attempt<Sudoku> attempt) {
    Course course = new Course(settings, clock, attempt, new SudokuRules(attempt.puzzle()));
    course.propagate();
    // Boolean BP refutes every puzzle with a clash, so only those need the search for one.
    if (!settings.usesBooleanBp() || (attempt.isSettled() && attempt.found() == 0)) {
      refuteClash(attempt);
    }
    return course;
  }

  /** Weighted BP, for puzzles of one shape. */
  void weigh(List<Attempt<Sudoku>> attempts, IntFunction<long[]> candidates) {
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
    if (attempt.isOpen()) {
      resume(attempt, candidates.get()).runSat4j();
    }
  }

  /** The course from the candidates that the kernel has left. */
  private Course resume(Attempt<Sudoku> attempt, long[] candidates) {
    Sudoku left = Sudoku.ofCandidates(attempt.puzzle().boxes(), candidates);
    return new Course(settings, clock, attempt, new SudokuRules(left));
  }
}
