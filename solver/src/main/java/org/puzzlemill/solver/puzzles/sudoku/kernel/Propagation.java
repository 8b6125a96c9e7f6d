package org.puzzlemill.solver.puzzles.sudoku.kernel;

import org.puzzlemill.solver.core.BpReport.Status;
import org.puzzlemill.solver.puzzles.sudoku.nibbles.Nibbles;

/**
 * Boolean BP for a batch. A group of lanes sweeps the cheap factors until most of it has stalled,
 * and the stragglers are packed into full groups again. So are the stalled puzzles, as the
 * all-different factors cost some forty sweeps; those that they change sweep on, and come back for
 * more. Each puzzle meets the same factors in the same order, whatever its neighbours do.
 */
final class Propagation {
  private static final int MAX_LANES = 512;

  private final GridBatch batch;

  /** Puzzles that are still in their column, that are to sweep on, and that have stalled. */
  private final RowQueue fresh = new RowQueue();

  private final RowQueue sweeping = new RowQueue();
  private final RowQueue stalled = new RowQueue();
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

  void run(Lanes lanes) {
    enqueue();
    while (fresh.size() + sweeping.size() + stalled.size() > 0) {
      // Stragglers of an all-different round wait until they fill a group, or nothing else does.
      boolean isAllDifferent =
          fresh.size() == 0
              && sweeping.size() < lanes.count()
              && (sweeping.size() == 0 || stalled.size() >= lanes.count());
      if (fresh.size() > 0) {
        loadFresh(lanes);
      } else {
        loadPacked(lanes, isAllDifferent ? stalled : sweeping);
      }
      lanes.compare();
      if (isAllDifferent) {
        propagateUnits(lanes);
      }
      sweep(lanes, isAllDifferent ? 1 : 0);
      unloadSolved(lanes);
      unloadOpen(lanes);
    }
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
    long[] puzzles = batch.puzzles.grids();
    for (int lane = 0; lane < count; lane++) {
      lanes.putNibbles(lane, puzzles, rowOfLane[lane] * Nibbles.WORDS);
    }
    lanes.transposeNibbles();
    lanes.decode();
    return count;
  }

  private void loadPacked(Lanes lanes, RowQueue queue) {
    int count = take(lanes, queue);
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
  private void propagateUnits(Lanes lanes) {
    lanes.propagateUnits();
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
      lanes.compare();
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
