package org.puzzlemill.solver.sudoku.kernel;

import static java.util.Objects.requireNonNull;

import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.puzzlemill.solver.engine.Attempt;
import org.puzzlemill.solver.sudoku.Sudoku;

/**
 * Depth-first search with the sweep as its propagation. Each lane has a stack of its own. A round
 * sweeps all lanes, then turns them into packed grids, where each lane goes on, branches,
 * backtracks or takes new work: the next puzzle or, once there is none, part of a neighbour's.
 */
final class Dpll {
  private static final int SWEEPS_PER_ROUND = 3;
  private static final int ROUNDS_BETWEEN_CLOCK_READS = 256;

  /** Every entry on a stack stands for a cell that was fixed by a decision. */
  private static final int STACK_WORDS = 81 * Grid.WORDS;

  private final Lanes lanes;
  private final GridBatch batch;
  private final Grid grid = new Grid();

  private final List<Search> toReview = new ArrayList<>();
  private final Search.@Nullable Part[] parts;
  private final long[] stacks;

  // By lane, the ends of its stack. A lane that helps out takes the bottom entry.
  private final int[] bottom;
  private final int[] top;

  /** A bit for each lane that has work. */
  private final long[] busy;

  private int busyLanes;
  private int nextPuzzle;

  Dpll(Lanes lanes, GridBatch batch) {
    this.lanes = lanes;
    this.batch = batch;
    parts = new Search.Part[lanes.count()];
    stacks = lanes.stacks(STACK_WORDS);
    bottom = new int[lanes.count()];
    top = new int[lanes.count()];
    busy = new long[lanes.width];
  }

  void run() {
    feedIdleLanes();
    for (int round = 1; busyLanes > 0; round++) {
      lanes.transpose();
      for (int sweep = 0; sweep < SWEEPS_PER_ROUND; sweep++) {
        lanes.sweep();
      }
      lanes.transpose();
      for (int part = 0; part < lanes.width; part++) {
        advance(part);
      }
      review(round % ROUNDS_BETWEEN_CLOCK_READS == 0);
      feedIdleLanes();
    }
  }

  private void advance(int part) {
    long dead = busy[part] & ~lanes.flags(Lanes.ALIVE, part);
    long stalled = busy[part] & ~dead & ~lanes.flags(Lanes.PROGRESS, part);
    for (; dead != 0; dead &= dead - 1) {
      backtrack(Long.numberOfTrailingZeros(dead) * lanes.width + part);
    }
    for (; stalled != 0; stalled &= stalled - 1) {
      decide(Long.numberOfTrailingZeros(stalled) * lanes.width + part);
    }
  }

  private void backtrack(int lane) {
    if (top[lane] == bottom[lane]) {
      release(lane);
    } else {
      top[lane] -= Grid.WORDS;
      lanes.put(lane, stacks, top[lane]);
    }
  }

  private void decide(int lane) {
    Search.Part part = requireNonNull(parts[lane]);
    lanes.get(lane, grid.words, 0);
    boolean needsReview;
    if (grid.isFull()) {
      needsReview = part.addSolution(grid);
      if (part.isEnough()) {
        release(lane);
      } else {
        backtrack(lane);
      }
    } else {
      needsReview = part.addDecision();
      branch(lane);
    }
    if (needsReview) {
      toReview.add(part.search());
    }
  }

  /** Goes on with a cell's lowest candidate, and stacks the grid without it. */
  private void branch(int lane) {
    int cell = Branching.choose(grid);
    int digits = grid.digitsOf(cell);
    int chosen = Integer.numberOfTrailingZeros(digits);
    int others = digits & (digits - 1);
    boolean leavesOne = Integer.bitCount(others) == 1;
    grid.flip(chosen, cell);
    if (leavesOne) {
      grid.flip(Grid.FIXED_PLANE, cell);
    }
    grid.copyTo(stacks, top[lane]);
    top[lane] += Grid.WORDS;
    lanes.flip(lane, 81 * Grid.FIXED_PLANE + cell);
    for (; others != 0; others &= others - 1) {
      lanes.flip(lane, 81 * Integer.numberOfTrailingZeros(others) + cell);
    }
  }

  /** Frees the lanes whose work can no longer matter, or has run out of time. */
  private void review(boolean readClock) {
    boolean dropped = false;
    for (Search search : toReview) {
      dropped |= search.dropNeedlessParts();
    }
    toReview.clear();
    for (int lane = 0; (dropped || readClock) && lane < parts.length; lane++) {
      Search.Part part = parts[lane];
      if (part != null && (part.isDropped() || (readClock && part.search().isOutOfTime()))) {
        release(lane);
      }
    }
  }

  private void feedIdleLanes() {
    int victim = 0;
    for (int part = 0; part < lanes.width; part++) {
      for (long idle = ~busy[part]; idle != 0; idle &= idle - 1) {
        int lane = Long.numberOfTrailingZeros(idle) * lanes.width + part;
        if (!takePuzzle(lane)) {
          while (victim < parts.length
              && (parts[victim] == null || top[victim] == bottom[victim])) {
            victim++;
          }
          if (victim == parts.length) {
            return;
          }
          help(lane, victim++);
        }
      }
    }
  }

  private boolean takePuzzle(int lane) {
    while (nextPuzzle < batch.attempts.size()) {
      int index = nextPuzzle++;
      Attempt<Sudoku> attempt = batch.attempts.get(index);
      if (attempt.isOpen()) {
        assign(lane, new Search(attempt).firstPart(), batch.grids, index * Grid.WORDS);
        if (batch.isPropagated) {
          decide(lane);
        }
        return true;
      }
    }
    return false;
  }

  private void help(int lane, int victim) {
    assign(lane, requireNonNull(parts[victim]).splitOffLast(), stacks, bottom[victim]);
    bottom[victim] += Grid.WORDS;
  }

  private void assign(int lane, Search.Part part, long[] grids, int at) {
    parts[lane] = part;
    bottom[lane] = lane * STACK_WORDS;
    top[lane] = bottom[lane];
    lanes.put(lane, grids, at);
    toggle(lane);
    busyLanes++;
  }

  private void release(int lane) {
    requireNonNull(parts[lane]).end();
    parts[lane] = null;
    toggle(lane);
    busyLanes--;
  }

  private void toggle(int lane) {
    busy[lane & (lanes.width - 1)] ^= 1L << (lane >> Integer.numberOfTrailingZeros(lanes.width));
  }
}
