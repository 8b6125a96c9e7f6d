package org.puzzlemill.solver.sudoku.kernel;

import java.util.Arrays;
import org.puzzlemill.solver.core.BpReport.Status;
import org.puzzlemill.solver.engine.Attempt;
import org.puzzlemill.solver.sudoku.Sudoku;

/**
 * Boolean BP for a batch. Each group of lanes sweeps the cheap factors until all of it has stalled.
 * The all-different factors cost some fifty sweeps, so the stalled puzzles are first packed into
 * full groups again; those that they change sweep on, and come back for more.
 */
final class Propagation {
  private final Lanes lanes;
  private final GridBatch batch;
  private final Grid grid = new Grid();
  private final int[] rounds;

  /** The puzzles of this pass. Those for the next pass overwrite the ones already loaded. */
  private final int[] queue;

  private int requeued;

  // A bit per lane: still changing, contradicted, and stalled even under all-different.
  private final long[] running;
  private final long[] refuted;
  private final long[] finished;

  Propagation(Lanes lanes, GridBatch batch) {
    this.lanes = lanes;
    this.batch = batch;
    rounds = new int[batch.attempts.size()];
    queue = new int[rounds.length];
    Arrays.setAll(queue, index -> index);
    running = new long[lanes.width];
    refuted = new long[lanes.width];
    finished = new long[lanes.width];
  }

  void run() {
    boolean allDifferent = false;
    for (int waiting = queue.length; waiting > 0; waiting = requeued) {
      requeued = 0;
      for (int first = 0; first < waiting; first += lanes.count()) {
        int count = Math.min(lanes.count(), waiting - first);
        load(first, count);
        propagate(first, allDifferent);
        unload(first, count);
      }
      allDifferent = true;
    }
  }

  private void load(int first, int count) {
    if (count < lanes.count()) {
      lanes.fill(0, 64 * Grid.WORDS, 0);
    }
    for (int lane = 0; lane < count; lane++) {
      lanes.put(lane, batch.grids, queue[first + lane] * Grid.WORDS);
    }
    for (int part = 0; part < lanes.width; part++) {
      int used = (count - part + lanes.width - 1) / lanes.width;
      running[part] = used == 64 ? -1 : (1L << used) - 1;
      refuted[part] = 0;
      finished[part] = 0;
    }
    lanes.transpose();
    lanes.compare();
  }

  private void propagate(int first, boolean allDifferent) {
    int round = 0;
    if (allDifferent) {
      lanes.filterUnits();
      lanes.compare();
      for (int part = 0; part < lanes.width; part++) {
        finished[part] = running[part] & ~lanes.flags(Lanes.CHANGED, part);
        running[part] &= ~finished[part];
      }
      round++;
    }
    for (; isAnyRunning(); round++) {
      lanes.sweep();
      lanes.compare();
      for (int part = 0; part < lanes.width; part++) {
        long dead = running[part] & ~lanes.flags(Lanes.ALIVE, part);
        long stalled = running[part] & ~dead & ~lanes.flags(Lanes.CHANGED, part);
        refuted[part] |= dead;
        stop(first, part, dead, round + 1);
        stop(first, part, stalled, round);
      }
    }
  }

  private boolean isAnyRunning() {
    long any = 0;
    for (long part : running) {
      any |= part;
    }
    return any != 0;
  }

  private void stop(int first, int part, long stopped, int changingRounds) {
    running[part] &= ~stopped;
    for (long rest = stopped; rest != 0; rest &= rest - 1) {
      rounds[queue[first + Long.numberOfTrailingZeros(rest) * lanes.width + part]] +=
          changingRounds;
    }
  }

  private void unload(int first, int count) {
    lanes.transpose();
    int partBits = Integer.numberOfTrailingZeros(lanes.width);
    for (int lane = 0; lane < count; lane++) {
      int part = lane & (lanes.width - 1);
      long bit = 1L << (lane >> partBits);
      unload(lane, queue[first + lane], (refuted[part] & bit) != 0, (finished[part] & bit) != 0);
    }
  }

  private void unload(int lane, int index, boolean isRefuted, boolean isFinished) {
    Attempt<Sudoku> attempt = batch.attempts.get(index);
    if (isRefuted || isFinished) {
      attempt.reportBoolean(isRefuted ? Status.REFUTED : Status.UNKNOWN, rounds[index], null);
      return;
    }
    lanes.get(lane, grid.words, 0);
    if (grid.isFull()) {
      attempt.reportBoolean(Status.SOLVED, rounds[index], grid.solution());
    } else {
      grid.copyTo(batch.grids, index * Grid.WORDS);
      queue[requeued++] = index;
    }
  }
}
