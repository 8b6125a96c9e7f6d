package org.puzzlemill.solver.engine.stages;

import static java.util.Objects.requireNonNullElse;

import java.time.Duration;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.List;
import java.util.Optional;
import java.util.OptionalDouble;
import java.util.concurrent.atomic.AtomicReference;
import java.util.function.Consumer;
import java.util.function.ObjDoubleConsumer;
import java.util.function.Supplier;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import org.puzzlemill.solver.core.BpReport;
import org.puzzlemill.solver.core.BpReport.Status;
import org.puzzlemill.solver.core.Puzzle;
import org.puzzlemill.solver.core.Settings;
import org.puzzlemill.solver.engine.bp.BooleanBp;
import org.puzzlemill.solver.engine.bp.WeightedSettings;
import org.puzzlemill.solver.engine.bp.Weights;
import org.puzzlemill.solver.engine.evidence.Attempt;
import org.puzzlemill.solver.engine.model.Answers;
import org.puzzlemill.solver.engine.model.Domains;

/** Belief propagation on one puzzle, for those who want its beliefs and not a verdict. */
public final class Trace {
  /**
   * One moment.
   *
   * @param residual the largest change that led here; empty unless it was a weighted iteration
   * @param table by place and value of the answer; it may be asked for until BP goes on
   * @param firstValue what a solution holds for the value at index 0
   */
  public record Beliefs(OptionalDouble residual, Supplier<double[][]> table, int firstValue) {}

  private static final int MAX_FRAMES = 500;
  private static final Duration MAX_TIME = Duration.ofSeconds(5);

  private Trace() {}

  /**
   * For showing to a person: hands over each moment's residual and beliefs, for so many places at
   * most. Of more than 500 rounds, it shows the first and the end.
   */
  public static BpReport film(
      Puzzle puzzle,
      Rules rules,
      Settings settings,
      int places,
      ObjDoubleConsumer<double[][]> frames) {
    Attempt<Puzzle> attempt = new Attempt<>(puzzle, 2, MAX_TIME.toNanos());
    long iterations = Math.min(MAX_FRAMES, settings.get(Settings.MAX_ITERATIONS));
    Camera camera = new Camera(places, frames);
    run(attempt, rules, settings.with(Settings.MAX_ITERATIONS, "" + iterations), camera::see);
    if (camera.skipped != null) {
      camera.shoot(camera.skipped);
    }
    BpReport cutShort = BpReport.ofBoolean(Status.UNKNOWN, Math.max(0, camera.moments - 1));
    return requireNonNullElse(attempt.result().bp(), cutShort);
  }

  private static final class Camera {
    private final int places;
    private final ObjDoubleConsumer<double[][]> frames;
    private double[][] before = {};
    private int moments;
    private @Nullable Beliefs skipped;

    Camera(int places, ObjDoubleConsumer<double[][]> frames) {
      this.places = places;
      this.frames = frames;
    }

    void see(Beliefs beliefs) {
      if (moments++ <= MAX_FRAMES) {
        shoot(beliefs);
      } else {
        skipped = beliefs;
      }
    }

    void shoot(Beliefs beliefs) {
      double[][] all = beliefs.table().get();
      double[][] now = Arrays.copyOf(all, Math.min(all.length, places));
      double change = 0;
      for (int place = 0; place < before.length; place++) {
        for (int value = 0; value < now[place].length; value++) {
          change = Math.max(change, Math.abs(now[place][value] - before[place][value]));
        }
      }
      frames.accept(now, beliefs.residual().orElse(change));
      before = now;
    }
  }

  /** The places at which Boolean BP meets a contradiction; none if it meets none, or none there. */
  public static List<Integer> contradiction(Puzzle puzzle, Rules rules) {
    List<Integer> places = new ArrayList<>();
    new Attempt<>(puzzle, 2, MAX_TIME.toNanos())
        .withinTime(
            deadline -> {
              Domains domains = rules.domains(deadline);
              if (!domains.start()) {
                BitSet trouble = domains.trouble();
                Answers answers = domains.model().answers();
                IntStream.range(0, answers.size())
                    .filter(
                        place ->
                            IntStream.range(0, answers.values())
                                .anyMatch(
                                    value -> trouble.get(Math.abs(answers.literal(place, value)))))
                    .forEach(places::add);
              }
            });
    return places;
  }

  /** Where BP ends; empty if it refutes the puzzle, or has no time to begin. */
  public static Optional<Beliefs> lastBeliefs(Attempt<?> attempt, Rules rules, Settings settings) {
    AtomicReference<Beliefs> last = new AtomicReference<>();
    run(attempt, rules, settings, last::set);
    return Optional.ofNullable(last.get())
        .filter(any -> !attempt.isSettled() || attempt.found() > 0);
  }

  /**
   * Shows the state before the first iteration and after each, and reports to the attempt. Boolean
   * BP, which also stands in for none, believes alike in all that is left. There is no decimation,
   * as that would replace beliefs by guesses.
   */
  private static void run(
      Attempt<?> attempt, Rules rules, Settings settings, Consumer<Beliefs> watcher) {
    attempt.withinTime(
        deadline -> {
          Domains domains = rules.domains(deadline);
          Answers answers = domains.model().answers();
          Beliefs plain =
              new Beliefs(
                  OptionalDouble.empty(),
                  () -> Weights.beliefs(domains, literal -> 1),
                  answers.firstValue());
          if (!settings.usesWeightedBp()) {
            watcher.accept(plain);
            BooleanBp.run(domains, attempt, () -> watcher.accept(plain));
            return;
          }
          if (settings.usesBooleanBp()) {
            BooleanBp.run(domains, attempt, () -> {});
          }
          watcher.accept(plain);
          if (!attempt.isSettled()) {
            WeightedSettings.of(settings, answers.values())
                .run(
                    StageRunner.weights(settings, rules, domains, attempt.random(0)),
                    attempt,
                    deadline,
                    step ->
                        watcher.accept(
                            new Beliefs(
                                OptionalDouble.of(step.residual()),
                                step.beliefs(),
                                step.firstValue())));
          }
        });
  }
}
