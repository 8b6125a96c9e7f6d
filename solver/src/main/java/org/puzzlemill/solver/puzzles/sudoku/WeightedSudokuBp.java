package org.puzzlemill.solver.puzzles.sudoku;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.IntFunction;
import org.puzzlemill.solver.engine.bp.Trellis;
import org.puzzlemill.solver.engine.bp.UnitMessages;
import org.puzzlemill.solver.engine.bp.WeightedSettings;
import org.puzzlemill.solver.engine.evidence.Attempt;
import org.puzzlemill.solver.engine.limits.Deadline;
import org.puzzlemill.solver.sudoku.Boxes;
import org.puzzlemill.solver.sudoku.Sudoku;

/** Sum-product or max-product on Sudokus of one shape. A lane that ends takes the next puzzle. */
final class WeightedSudokuBp {
  private final WeightedSettings settings;
  private final UnitMessages messages;
  private final List<Attempt<Sudoku>> attempts;
  private final IntFunction<long[]> candidates;
  private int next;

  WeightedSudokuBp(
      Trellis trellis,
      WeightedSettings settings,
      List<Attempt<Sudoku>> attempts,
      IntFunction<long[]> candidates) {
    Boxes boxes = attempts.get(0).puzzle().boxes();
    this.settings = settings;
    this.messages = new UnitMessages(trellis, settings, boxes.cells(), boxes.units());
    this.attempts = attempts;
    this.candidates = candidates;
  }

  void run() {
    List<Lane> lanes = new ArrayList<>();
    for (int lane = 0; lane < messages.lanes(); lane++) {
      take(lane).ifPresent(lanes::add);
    }
    while (!lanes.isEmpty()) {
      messages.iterate();
      List<Lane> running = new ArrayList<>();
      for (Lane lane : lanes) {
        lane.advance().ifPresent(running::add);
      }
      lanes = running;
    }
  }

  private Optional<Lane> take(int lane) {
    while (next < attempts.size()) {
      int index = next++;
      if (attempts.get(index).isOpen()) {
        messages.start(lane, candidates.apply(index));
        return Optional.of(new Lane(lane, attempts.get(index)));
      }
    }
    return Optional.empty();
  }

  private final class Lane {
    private final int lane;
    private final Attempt<Sudoku> attempt;
    private final Deadline deadline;
    private int iterations;

    Lane(int lane, Attempt<Sudoku> attempt) {
      this.lane = lane;
      this.attempt = attempt;
      deadline = attempt.startClock();
    }

    /** This lane if it goes on, or else its successor. */
    Optional<Lane> advance() {
      var step =
          new WeightedSettings.Step(
              ++iterations,
              messages.residual(lane),
              messages.metZeroWeight(lane),
              () -> messages.beliefs(lane),
              1);
      if (!settings.concludes(attempt, step, deadline)) {
        return Optional.of(this);
      }
      attempt.stopClock(deadline);
      return take(lane);
    }
  }
}
