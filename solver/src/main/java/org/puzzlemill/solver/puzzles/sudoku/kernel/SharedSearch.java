package org.puzzlemill.solver.puzzles.sudoku.kernel;

import org.jspecify.annotations.Nullable;
import org.puzzlemill.solver.puzzles.sudoku.nibbles.Nibbles;

/**
 * The account of one puzzle's search, which several lanes may share.
 *
 * <p>A helping lane takes the branch that its neighbour would have visited last, so the parts form
 * a list in depth-first order. Reading that list from the front gives exactly the solutions and the
 * decision count of one lane working alone. That is why a result does not depend on its batch.
 */
final class SharedSearch {
  /**
   * Cell branching can flounder on sparse grids; beyond this, clause learning is the better bet.
   */
  private static final int DECISION_BUDGET = 10_000;

  private static final int DECISIONS_PER_SOLUTION = 16;

  private final GridBatch batch;
  private final Spares spares;
  private final Part first = new Part();

  /** The last part that counts, once later ones have been dropped. */
  private @Nullable Part end;

  private int row;
  private int wanted;
  private int budget;
  private int runningParts;

  // Over all parts that are not dropped.
  private int allDecisions;
  private int allSolutions;

  private boolean awaitsReview;
  private boolean outOfTime;

  SharedSearch(GridBatch batch, Spares spares) {
    this.batch = batch;
    this.spares = spares;
  }

  /** Begins anew for a row of the batch, and returns the first part. */
  Part start(int puzzle) {
    row = puzzle;
    wanted = batch.evidence.wanted();
    budget = DECISION_BUDGET + DECISIONS_PER_SOLUTION * wanted;
    runningParts = 1;
    allDecisions = 0;
    allSolutions = 0;
    awaitsReview = false;
    outOfTime = false;
    end = null;
    return first.reset(null);
  }

  /** Returns whether the search now needs {@link #dropNeedlessParts}. */
  boolean addDecision(Part part) {
    part.decisions++;
    allDecisions++;
    return asksForReview();
  }

  /** Returns whether the search now needs {@link #dropNeedlessParts}. */
  boolean addSolution(Part part, long[] grids, int at) {
    part.addSolution(grids, at);
    if (wanted > 2) {
      batch.showCounted(row, grids, at);
    }
    allSolutions++;
    return asksForReview();
  }

  /** Whether a part alone has found all the solutions that are wanted. */
  boolean isEnough(Part part) {
    return part.found >= wanted;
  }

  /** A new part, for the branch that another would have visited last. */
  Part splitOffLast(Part part) {
    Part last = spares.part().reset(part.next);
    part.next = last;
    runningParts++;
    return last;
  }

  /** The last part to end reports the search, which is then a spare one. */
  void endPart() {
    if (--runningParts == 0) {
      report();
      for (Part part = first.next; part != null; part = part.next) {
        spares.add(part);
      }
      spares.add(this);
    }
  }

  /** Takes time from the puzzle, for one of its lanes. */
  void charge(long nanos) {
    batch.evidence.setNanosLeft(row, Math.max(0, batch.evidence.nanosLeft(row) - nanos));
    outOfTime = batch.evidence.nanosLeft(row) == 0;
  }

  boolean isOutOfTime() {
    return outOfTime;
  }

  /** Drops what lies beyond the point where one lane would have stopped; says if there was any. */
  boolean dropNeedlessParts() {
    awaitsReview = false;
    if (runningParts == 0) {
      return false;
    }
    allDecisions = 0;
    allSolutions = 0;
    Part last = first;
    for (Part part = first; part != null && !isAtLimit(); part = after(part)) {
      allDecisions += part.decisions;
      allSolutions += part.found;
      last = part;
    }
    if (!isAtLimit()) {
      return false;
    }
    for (Part part = last; part != null; part = part.next) {
      part.isDropped = true;
    }
    end = last;
    return true;
  }

  @SuppressWarnings("ReferenceEquality")
  private @Nullable Part after(Part part) {
    return part == end ? null : part.next;
  }

  private boolean isAtLimit() {
    return allSolutions >= wanted || allDecisions > budget;
  }

  private boolean asksForReview() {
    boolean asks = !awaitsReview && isAtLimit();
    awaitsReview |= asks;
    return asks;
  }

  private void report() {
    int decisions = 0;
    int solutions = 0;
    for (Part part = first; part != null; part = after(part)) {
      for (int i = 0; i < part.found && decisions + part.stamps[i] <= budget; i++) {
        if (solutions < 2) {
          (solutions == 0 ? batch.firsts : batch.seconds)
              .setGrid(row, part.solutions, i * Nibbles.WORDS);
        }
        if (++solutions == wanted) {
          batch.evidence.reportSearch(row, decisions + part.stamps[i], solutions, false);
          return;
        }
      }
      decisions += part.decisions;
    }
    batch.evidence.reportSearch(
        row, Math.min(decisions, budget), solutions, decisions <= budget && !outOfTime);
  }
}
