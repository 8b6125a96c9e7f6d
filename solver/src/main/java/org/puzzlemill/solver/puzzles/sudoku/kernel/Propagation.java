package org.puzzlemill.solver.puzzles.sudoku.kernel;

import org.puzzlemill.solver.core.BpReport.Status;
import org.puzzlemill.solver.puzzles.sudoku.nibbles.GridColumn;
import org.puzzlemill.solver.puzzles.sudoku.nibbles.Nibbles;

/**
 * Boolean BP for a batch. A group of lanes sweeps the cheap factors until most of it has stalled,
 * and the stragglers are packed into full groups again. So are the stalled puzzles, for the
 * all-different factors; those that these change sweep on, and come back for more. Each puzzle
 * meets the same factors in the same order, whatever its neighbours do.
 *
 * <p>The all-different factors cost some forty sweeps, unless a search has gone before them. BP
 * never removes a value of a solution, so it must stall on a puzzle with two, and need not run.
 * With one solution at hand they cost a fifth.
 */
final class Propagation {
  private static final int MAX_LANES = 512;

  private final GridBatch batch;

  /** Puzzles that are still in their column, that are to sweep on, and that have stalled. */
  private final RowQueue fresh = new RowQueue();

  private final RowQueue sweeping = new RowQueue();
  private final RowQueue stalled = new RowQueue();

  /** Stalled puzzles that wait while those with a known solution are finished. */
  private final RowQueue withoutSolution = new RowQueue();

  private final int[] rowOfLane = new int[MAX_LANES];

  // A bit per lane: has a puzzle that is open, and one that is still changing.
  private final long[] open = new long[MAX_LANES / 64];
  private final long[] running = new long[MAX_LANES / 64];

  Propagation(GridBatch batch) {
    this.batch = batch;
  }

  void load(Lanes lanes) {
    enqueue();
    while (fresh.size() > 0) {
      int count = loadFresh(lanes);
      lanes.transpose();
      for (int lane = 0; lane < count; lane++) {
        lanes.get(lane, batch.grids, rowOfLane[lane] * Grid.WORDS);
      }
    }
  }

  /** Runs the cheap factors to their fixed point. */
  void begin(Lanes lanes) {
    enqueue();
    while (fresh.size() + sweeping.size() > 0) {
      if (fresh.size() > 0) {
        loadFresh(lanes);
      } else {
        loadPacked(lanes, take(lanes, sweeping));
      }
      sweep(lanes, 0);
      unload(lanes);
    }
  }

  /** Takes the puzzles that have stalled on to the fixed point of all factors. */
  void finish(Lanes lanes) {
    withoutSolution.reset(batch.size);
    for (int left = stalled.size(); left > 0; left--) {
      int row = stalled.take();
      switch (batch.evidence.found(row)) {
        case 0 -> withoutSolution.add(row);
        case 1 -> stalled.add(row);
        default -> batch.evidence.reportBp(row, Status.UNKNOWN);
      }
    }
    finish(lanes, true);
    while (withoutSolution.size() > 0) {
      stalled.add(withoutSolution.take());
    }
    finish(lanes, false);
  }

  private void finish(Lanes lanes, boolean areSolutionsKnown) {
    while (sweeping.size() + stalled.size() > 0) {
      // Stragglers of an all-different round wait until they fill a group, or nothing else does.
      boolean isAllDifferent =
          sweeping.size() < lanes.count()
              && (sweeping.size() == 0 || stalled.size() >= lanes.count());
      int count = take(lanes, isAllDifferent ? stalled : sweeping);
      if (isAllDifferent && areSolutionsKnown) {
        decode(lanes, batch.firsts, count);
        lanes.keepAsKnown();
      }
      loadPacked(lanes, count);
      if (isAllDifferent) {
        propagateUnits(lanes, areSolutionsKnown);
      }
      sweep(lanes, isAllDifferent ? 1 : 0);
      unload(lanes);
    }
  }

  private void unload(Lanes lanes) {
    unloadSolved(lanes);
    unloadOpen(lanes);
  }

  private void enqueue() {
    fresh.reset(batch.size);
    sweeping.reset(batch.size);
    stalled.reset(batch.size);

    for (int row = 0; row < batch.size; row++) {
      if (batch.puzzles.hasGrid(row) && batch.puzzles.marksAt(row) < 0) {
        fresh.add(row);
      } else if (batch.puzzles.hasGrid(row)) {
        Grid.loadCandidates(
            batch.puzzles.marks(), batch.puzzles.marksAt(row), batch.grids, row * Grid.WORDS);
        sweeping.add(row);
      }
    }
  }

  private int loadFresh(Lanes lanes) {
    int count = take(lanes, fresh);
    decode(lanes, batch.puzzles, count);
    return count;
  }

  private void decode(Lanes lanes, GridColumn column, int count) {
    long[] grids = column.grids();
    for (int lane = 0; lane < count; lane++) {
      lanes.putNibbles(lane, grids, rowOfLane[lane] * Nibbles.WORDS);
    }
    lanes.transposeNibbles();
    lanes.decode();
  }

  private void loadPacked(Lanes lanes, int count) {
    for (int lane = 0; lane < count; lane++) {
      lanes.put(lane, batch.grids, rowOfLane[lane] * Grid.WORDS);
    }
    lanes.transpose();
  }

  /** Deals rows to the lanes, and returns their number. The other lanes hold junk. */
  private int take(Lanes lanes, RowQueue queue) {
    int count = Math.min(lanes.count(), queue.size());
    for (int lane = 0; lane < count; lane++) {
      rowOfLane[lane] = queue.take();
    }
    for (int part = 0; part < lanes.width; part++) {
      int used = (count - part + lanes.width - 1) / lanes.width;
      open[part] = used == 64 ? -1 : (1L << used) - 1;
      running[part] = open[part];
    }
    return count;
  }

  /** A puzzle that even these factors leave as it is has reached the fixed point. */
  private void propagateUnits(Lanes lanes, boolean areSolutionsKnown) {
    lanes.compare();
    if (areSolutionsKnown) {
      lanes.propagateUnitsAroundKnown();
    } else {
      lanes.propagateUnits();
    }
    lanes.compare();
    for (int part = 0; part < lanes.width; part++) {
      long finished = open[part] & ~lanes.flags(Lanes.CHANGED, part);
      running[part] &= ~finished;
      close(lanes, part, finished, Status.UNKNOWN);
    }
  }

  private void sweep(Lanes lanes, int roundsBefore) {
    boolean hasCompany = fresh.size() + sweeping.size() + roundsBefore * stalled.size() > 0;
    int few = hasCompany ? lanes.count() / 4 : 0;
    int round = roundsBefore;
    for (int left = count(lanes, running); left > (round == 0 ? 0 : few); round++) {
      lanes.sweep();

      for (int part = 0; part < lanes.width; part++) {
        long dead = running[part] & ~lanes.flags(Lanes.ALIVE, part);
        stop(lanes, part, dead, round + 1);
        stop(lanes, part, running[part] & ~lanes.flags(Lanes.CHANGED, part), round);
        close(lanes, part, dead, Status.REFUTED);
      }
      left = count(lanes, running);
    }
    for (int part = 0; part < lanes.width; part++) {
      addRounds(lanes, part, running[part], round);
    }
  }

  private static int count(Lanes lanes, long[] flags) {
    int count = 0;
    for (int part = 0; part < lanes.width; part++) {
      count += Long.bitCount(flags[part]);
    }
    return count;
  }

  private void stop(Lanes lanes, int part, long stopped, int changingRounds) {
    running[part] &= ~stopped;
    addRounds(lanes, part, stopped, changingRounds);
  }

  private void addRounds(Lanes lanes, int part, long chosen, int rounds) {
    for (long rest = chosen; rest != 0; rest &= rest - 1) {
      batch.evidence.addRounds(rowOfLane[lanes.firstOf(rest, part)], rounds);
    }
  }

  private void close(Lanes lanes, int part, long closed, Status status) {
    open[part] &= ~closed;
    for (long rest = closed; rest != 0; rest &= rest - 1) {
      batch.evidence.reportBp(rowOfLane[lanes.firstOf(rest, part)], status);
    }
  }

  /** A full grid is solved once a sweep has found nothing wrong with it. */
  private void unloadSolved(Lanes lanes) {
    lanes.encode();
    lanes.transposeNibbles();
    for (int part = 0; part < lanes.width; part++) {
      long solved = open[part] & ~running[part] & lanes.flags(Lanes.FULL, part);
      for (long rest = solved; rest != 0; rest &= rest - 1) {
        int lane = lanes.firstOf(rest, part);
        int row = rowOfLane[lane];
        lanes.getNibbles(lane, batch.firsts.addGrid(row), row * Nibbles.WORDS);
      }
      close(lanes, part, solved, Status.SOLVED);
    }
  }

  private void unloadOpen(Lanes lanes) {
    if (count(lanes, open) == 0) {
      return;
    }
    lanes.markPairs();
    lanes.transpose();
    for (int part = 0; part < lanes.width; part++) {
      for (long rest = open[part]; rest != 0; rest &= rest - 1) {
        int lane = lanes.firstOf(rest, part);
        lanes.get(lane, batch.grids, rowOfLane[lane] * Grid.WORDS);
        ((running[part] & rest & -rest) == 0 ? stalled : sweeping).add(rowOfLane[lane]);
      }
    }
  }
}
