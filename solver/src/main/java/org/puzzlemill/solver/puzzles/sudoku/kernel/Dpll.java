package org.puzzlemill.solver.puzzles.sudoku.kernel;

import static java.util.Objects.requireNonNull;

import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Depth-first search with the sweep as its propagation. Each lane has a stack of its own. A round
 * sweeps all lanes, then turns them into packed grids, where each lane goes on, branches,
 * backtracks or takes new work: the next puzzle or, once there is none, part of a neighbour's.
 *
 * <p>A puzzle pays for its own lanes' share of the time. Alone it has them all, and among others
 * perhaps one, so by the clock on the wall its neighbours would use up its limit.
 */
final class Dpll {
  private static final int SWEEPS_PER_ROUND = 3;
  private static final int ROUNDS_BETWEEN_CLOCK_READS = 32;

  /** Every entry on a stack stands for a cell that was fixed by a decision; one more is scratch. */
  private static final int STACK_WORDS = 82 * Grid.WORDS;

  private final GridBatch batch;
  private final Spares spares;

  private final List<SharedSearch> toReview = new ArrayList<>();

  // All that follows is made for the lanes at hand, and kept for as long as they are.
  private Lanes lanes = Lanes.plain();
  private @Nullable SharedSearch[] searches = {};
  private @Nullable Part[] parts = {};
  private long[] stacks = {};

  // By lane, the ends of its stack. A lane that helps out takes the bottom entry.
  private int[] bottom = {};
  private int[] top = {};

  /** A bit for each lane that has work. */
  private long[] busy = {};

  private int busyLanes;
  private int nextPuzzle;
  private long lastClockRead;

  Dpll(GridBatch batch) {
    this.batch = batch;
    spares = new Spares(batch);
  }

  private void adopt(Lanes others) {
    lanes = others;
    if (parts.length != lanes.count()) {
      searches = new SharedSearch[lanes.count()];
      parts = new Part[lanes.count()];
      stacks = new long[lanes.count() * STACK_WORDS];
      bottom = new int[lanes.count()];
      top = new int[lanes.count()];
      busy = new long[lanes.width];
    }
  }

  void run(Lanes given) {
    adopt(given);
    nextPuzzle = 0;
    lastClockRead = System.nanoTime();
    feedIdleLanes();
    for (int round = 1; busyLanes > 0; round++) {
      lanes.transpose();
      for (int sweep = 0; sweep < SWEEPS_PER_ROUND; sweep++) {
        lanes.sweep();
      }
      lanes.markPairs();
      lanes.transpose();
      // Neighbouring lanes share cache lines, so a quarter of them is done with before the next.
      for (int quarter = 0; quarter < 4 * lanes.width; quarter++) {
        advance(quarter % lanes.width, 0xFFFFL << (quarter / lanes.width * 16));
      }
      review(round % ROUNDS_BETWEEN_CLOCK_READS == 0);
      feedIdleLanes();
    }
  }

  private void advance(int part, long chosen) {
    long dead = chosen & busy[part] & ~lanes.flags(Lanes.ALIVE, part);
    long stalled = chosen & busy[part] & ~dead & ~lanes.flags(Lanes.PROGRESS, part);
    for (; dead != 0; dead &= dead - 1) {
      backtrack(lanes.firstOf(dead, part));
    }
    for (; stalled != 0; stalled &= stalled - 1) {
      decide(lanes.firstOf(stalled, part));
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

  /** Looks at the grid where it would be stacked, which saves a copy. */
  private void decide(int lane) {
    SharedSearch search = requireNonNull(searches[lane]);
    Part part = requireNonNull(parts[lane]);
    int at = top[lane];
    lanes.get(lane, stacks, at);
    boolean isFull = Grid.isFull(stacks, at);
    if (isFull ? search.addSolution(part, stacks, at) : search.addDecision(part)) {
      toReview.add(search);
    }
    if (!isFull) {
      branch(lane);
    } else if (search.isEnough(part)) {
      release(lane);
    } else {
      backtrack(lane);
    }
  }

  /** Goes on with a cell's lowest candidate, and stacks the grid without it. */
  private void branch(int lane) {
    int at = top[lane];
    int cell = CellChoice.choose(stacks, at);
    int digits = Grid.digitsOf(stacks, at, cell);
    int others = digits & (digits - 1);
    Grid.flip(stacks, at, Integer.numberOfTrailingZeros(digits), cell);
    if (Integer.bitCount(others) == 1) {
      Grid.flip(stacks, at, Grid.FIXED_PLANE, cell);
    }
    top[lane] += Grid.WORDS;
    lanes.flip(lane, 81 * Grid.FIXED_PLANE + cell);
    for (; others != 0; others &= others - 1) {
      lanes.flip(lane, 81 * Integer.numberOfTrailingZeros(others) + cell);
    }
  }

  /** Frees the lanes whose work can no longer matter, or has run out of time. */
  private void review(boolean readClock) {
    boolean dropped = false;
    for (int i = 0; i < toReview.size(); i++) {
      dropped |= toReview.get(i).dropNeedlessParts();
    }
    toReview.clear();
    if (readClock) {
      chargeTime();
    }
    for (int lane = 0; (dropped || readClock) && lane < parts.length; lane++) {
      Part part = parts[lane];
      if (part != null
          && (part.isDropped || (readClock && requireNonNull(searches[lane]).isOutOfTime()))) {
        release(lane);
      }
    }
  }

  /** An interrupt takes all the time that is left, and no further puzzle is begun. */
  private void chargeTime() {
    long now = System.nanoTime();
    long share = (now - lastClockRead) / Math.max(1, busyLanes);
    lastClockRead = now;
    if (Thread.currentThread().isInterrupted()) {
      share = Long.MAX_VALUE;
      nextPuzzle = batch.size;
    }
    for (int lane = 0; lane < parts.length; lane++) {
      if (parts[lane] != null) {
        requireNonNull(searches[lane]).charge(share);
      }
    }
  }

  private void feedIdleLanes() {
    int victim = 0;
    for (int part = 0; part < lanes.width; part++) {
      for (long idle = ~busy[part]; idle != 0; idle &= idle - 1) {
        int lane = lanes.firstOf(idle, part);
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
    while (nextPuzzle < batch.size) {
      int row = nextPuzzle++;
      if (batch.isOpen(row)) {
        SharedSearch search = spares.search();
        assign(lane, search, search.start(row), batch.grids, row * Grid.WORDS);
        if (batch.isPropagated) {
          decide(lane);
        }
        return true;
      }
    }
    return false;
  }

  private void help(int lane, int victim) {
    SharedSearch search = requireNonNull(searches[victim]);
    assign(
        lane, search, search.splitOffLast(requireNonNull(parts[victim])), stacks, bottom[victim]);
    bottom[victim] += Grid.WORDS;
  }

  private void assign(int lane, SharedSearch search, Part part, long[] grids, int at) {
    searches[lane] = search;
    parts[lane] = part;
    bottom[lane] = lane * STACK_WORDS;
    top[lane] = bottom[lane];
    lanes.put(lane, grids, at);
    toggle(lane);
    busyLanes++;
  }

  private void release(int lane) {
    requireNonNull(searches[lane]).endPart();
    parts[lane] = null;
    toggle(lane);
    busyLanes--;
  }

  private void toggle(int lane) {
    busy[lane & (lanes.width - 1)] ^= 1L << (lane >> Integer.numberOfTrailingZeros(lanes.width));
  }
}
