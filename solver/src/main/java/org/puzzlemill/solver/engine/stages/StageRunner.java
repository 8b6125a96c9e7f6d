package org.puzzlemill.solver.engine.stages;

import static java.util.Objects.requireNonNull;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.SplittableRandom;
import java.util.function.Consumer;
import java.util.function.LongConsumer;
import org.jspecify.annotations.Nullable;
import org.puzzlemill.solver.core.Puzzle;
import org.puzzlemill.solver.core.Settings;
import org.puzzlemill.solver.core.Settings.BpMethod;
import org.puzzlemill.solver.core.Settings.SatMethod;
import org.puzzlemill.solver.core.Stage;
import org.puzzlemill.solver.engine.bp.BooleanBp;
import org.puzzlemill.solver.engine.bp.Decimation;
import org.puzzlemill.solver.engine.bp.Odds;
import org.puzzlemill.solver.engine.bp.Surveys;
import org.puzzlemill.solver.engine.bp.WeightedSettings;
import org.puzzlemill.solver.engine.bp.Weights;
import org.puzzlemill.solver.engine.evidence.Attempt;
import org.puzzlemill.solver.engine.evidence.StageClock;
import org.puzzlemill.solver.engine.limits.Deadline;
import org.puzzlemill.solver.engine.model.Domains;
import org.puzzlemill.solver.engine.sat.Sat4j;
import org.puzzlemill.solver.engine.search.LocalSearch;
import org.puzzlemill.solver.engine.search.Search;

/**
 * One puzzle's way through the stages. Each step does what the settings ask of it, on the puzzle's
 * own clock, and nothing if the puzzle is settled or out of time.
 */
public final class StageRunner {
  /** Sat4j's propagations before a rival's first turn: at least, and for each variable. */
  private static final int HEAD_START = 300_000;

  private static final int HEAD_START_OF_A_VARIABLE = 16;

  private final Settings settings;
  private final StageClock clock;
  private final Attempt<?> attempt;
  private final Rules rules;

  /** What holds in every solution, as far as it is known; null before the first step. */
  private @Nullable Domains proven;

  /** The searches that take turns with Sat4j, by their place in the strategy. */
  private final Map<Integer, LongConsumer> turns = new HashMap<>();

  public StageRunner(Settings settings, StageClock clock, Attempt<?> attempt, Rules rules) {
    this.settings = settings;
    this.clock = clock;
    this.attempt = attempt;
    this.rules = rules;
  }

  /**
   * Takes a puzzle through the usual stages, for so many solutions. Throws {@link Deadline.Expired}
   * if the time is too short.
   */
  public static <P extends Puzzle> Attempt<P> settle(
      P puzzle, Rules rules, int most, Deadline deadline) {
    Attempt<P> attempt = new Attempt<>(puzzle, most, deadline.nanosLeft());
    new StageRunner(Settings.DEFAULT, new StageClock(), attempt, rules).run();
    if (!attempt.isSettled()) {
      throw new Deadline.Expired();
    }
    return attempt;
  }

  public void run() {
    propagate();
    weigh();
    search();
    runSat4j();
  }

  /** Boolean BP. */
  public void propagate() {
    if (settings.usesBooleanBp()) {
      step(Stage.BP, domains -> BooleanBp.run(domains, attempt, () -> {}));
    }
  }

  /** The values that each place may still have. Only after a step has run. */
  public long[] values() {
    return requireNonNull(proven).answerCandidates();
  }

  /** Weighted BP. What decimation fixes proves nothing, so it works on a copy. */
  public void weigh() {
    if (settings.usesWeightedBp()) {
      step(Stage.BP, domains -> weigh(domains.copy(domains.deadline())));
    }
  }

  private void weigh(Domains domains) {
    WeightedSettings method = WeightedSettings.of(settings, domains.model().answers().values());
    Weights weights = weights(settings, rules, domains, attempt.random(0));
    if (!settings.get(Settings.DECIMATE)) {
      method.run(weights, attempt, domains.deadline(), step -> {});
    } else if (new Decimation(weights, method).run(attempt) && weights.domains().start()) {
      clock.time(
          Stage.GUIDED,
          () -> new LocalSearch(weights.domains(), attempt.random(0)).finish(attempt));
    }
  }

  /** The weighted method of the settings, on these domains or on those of their clauses. */
  static Weights weights(Settings settings, Rules rules, Domains domains, SplittableRandom random) {
    WeightedSettings method = WeightedSettings.of(settings, domains.model().answers().values());
    if (settings.get(Settings.BP) == BpMethod.SURVEY) {
      return new Surveys(domains.asClauses(), random);
    }
    return settings.usesProductBp() ? rules.products(domains, method) : new Odds(domains, method);
  }

  /** The search that goes before Sat4j. */
  public void search() {
    List<Search> searches = searches();
    for (int at = 0; at < searches.size(); at++) {
      int place = at;
      if (searches.get(at) instanceof Search.First first) {
        step(first.stage(), domains -> first.run().accept(attempt, domains));
      } else if (searches.get(at) instanceof Search.Between between && between.headStart() > 0) {
        step(between.stage(), domains -> turn(place, between, domains).accept(between.headStart()));
      }
    }
  }

  private List<Search> searches() {
    return settings.get(Settings.SAT).is(SatMethod.AUTO)
        ? rules.strategy().searches(attempt.wanted())
        : List.of();
  }

  /** Sat4j, and the search that takes turns with it. */
  public void runSat4j() {
    SatMethod method = settings.get(Settings.SAT);
    if (method.is(SatMethod.AUTO) || method.is(SatMethod.SAT4J)) {
      step(
          Stage.SAT4J,
          domains ->
              Sat4j.search(
                  attempt,
                  domains.deadline(),
                  clauses -> rules.strategy().encode(domains, clauses, attempt.wanted()),
                  rival(domains)));
    }
  }

  private Sat4j.Rival rival(Domains domains) {
    List<Search> searches = searches();
    LongConsumer all =
        propagations -> {
          for (int at = 0; at < searches.size(); at++) {
            int place = at;
            if (searches.get(at) instanceof Search.Between between && !attempt.isSettled()) {
              clock.time(between.stage(), () -> turn(place, between, domains).accept(propagations));
            }
          }
        };
    return searches.stream().anyMatch(Search.Between.class::isInstance)
        ? new Sat4j.Rival(
            Math.max(HEAD_START, (long) HEAD_START_OF_A_VARIABLE * domains.model().variables()),
            all)
        : Sat4j.Rival.NONE;
  }

  private LongConsumer turn(int place, Search.Between search, Domains domains) {
    return turns.computeIfAbsent(
        place, key -> search.turns().apply(attempt, domains.copy(domains.deadline())));
  }

  private void step(Stage stage, Consumer<Domains> work) {
    if (attempt.isOpen()) {
      clock.time(
          stage,
          () ->
              attempt.withinTime(
                  deadline -> {
                    proven = proven == null ? rules.domains(deadline) : proven.copy(deadline);
                    work.accept(proven);
                  }));
    }
  }
}
