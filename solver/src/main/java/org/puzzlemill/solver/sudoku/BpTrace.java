package org.puzzlemill.solver.sudoku;

import static java.util.Objects.requireNonNullElse;

import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;
import org.puzzlemill.solver.bp.Messages;
import org.puzzlemill.solver.bp.Trellis;
import org.puzzlemill.solver.bp.WeightedSettings;
import org.puzzlemill.solver.core.BpReport;
import org.puzzlemill.solver.core.Settings;
import org.puzzlemill.solver.engine.Attempt;
import org.puzzlemill.solver.engine.Deadline;

/**
 * Belief propagation on one Sudoku, iteration by iteration, for showing to a person.
 *
 * @param frames the state before the first iteration, and after each
 */
public record BpTrace(List<Frame> frames, BpReport report) {
  private static final int MAX_ITERATIONS = 500;
  private static final Duration MAX_TIME = Duration.ofSeconds(5);

  /**
   * One moment.
   *
   * @param residual the largest change that led to it
   * @param weights by cell and digit, summing to 1 in a cell unless it has no candidate left
   */
  @SuppressWarnings("ArrayRecordComponent") // Never compared.
  public record Frame(double residual, double[][] weights) {}

  /**
   * An iteration of Boolean BP is a round of all factors here, where the kernel counts its sweeps.
   */
  public static BpTrace of(Sudoku puzzle, Settings settings) {
    Attempt<Sudoku> attempt = new Attempt<>(puzzle, 2, MAX_TIME.toNanos());
    List<Frame> frames = new ArrayList<>();
    Consumer<long[]> addRound = sets -> frames.add(frame(puzzle, sets, frames));
    addRound.accept(puzzle.candidates());
    if (!settings.usesWeightedBp()) {
      CandidateBp.run(attempt, addRound);
    } else if (puzzle.boxes().size() > Trellis.MAX_SIZE) {
      attempt.report(BpReport.tooLarge());
    } else {
      long[] start =
          settings.usesBooleanBp() ? CandidateBp.run(attempt, sets -> {}) : puzzle.candidates();
      frames.set(0, frame(puzzle, start, List.of()));
      weigh(
          attempt,
          WeightedSettings.of(
              settings.with(
                  Settings.MAX_ITERATIONS,
                  "" + Math.min(MAX_ITERATIONS, settings.get(Settings.MAX_ITERATIONS)))),
          start,
          frames);
    }
    BpReport cutShort = BpReport.ofBoolean(BpReport.Status.UNKNOWN, frames.size() - 1);
    return new BpTrace(frames, requireNonNullElse(attempt.result().bp(), cutShort));
  }

  private static void weigh(
      Attempt<Sudoku> attempt, WeightedSettings settings, long[] start, List<Frame> frames) {
    Boxes boxes = attempt.puzzle().boxes();
    Messages messages = new Messages(Trellis.plain(), settings, boxes.cells(), boxes.units());
    messages.start(0, start);
    Deadline deadline = attempt.startClock();
    for (boolean isOver = attempt.isSettled(); !isOver; ) {
      messages.iterate();
      Frame frame = new Frame(messages.residual(0), messages.beliefs(0));
      isOver =
          settings.concludes(
              attempt,
              new WeightedSettings.Step(
                  frames.size(), frame.residual(), messages.metZeroWeight(0), frame::weights, 1),
              deadline);
      frames.add(frame);
    }
  }

  private static Frame frame(Sudoku puzzle, long[] sets, List<Frame> earlier) {
    double[][] weights = new double[sets.length][puzzle.boxes().size()];
    double residual = 0;
    for (int cell = 0; cell < sets.length; cell++) {
      for (int digit = 0; digit < weights[cell].length; digit++) {
        weights[cell][digit] =
            ((sets[cell] >> digit) & 1) == 0 ? 0 : 1.0 / Long.bitCount(sets[cell]);
        residual =
            earlier.isEmpty()
                ? 0
                : Math.max(
                    residual,
                    Math.abs(
                        weights[cell][digit]
                            - earlier.get(earlier.size() - 1).weights()[cell][digit]));
      }
    }
    return new Frame(residual, weights);
  }
}
