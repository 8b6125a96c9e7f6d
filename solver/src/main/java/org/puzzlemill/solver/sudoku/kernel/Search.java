package org.puzzlemill.solver.sudoku.kernel;

import static java.util.Objects.requireNonNull;

import java.util.Arrays;
import org.jspecify.annotations.Nullable;
import org.puzzlemill.solver.core.Solution;
import org.puzzlemill.solver.core.Stage;
import org.puzzlemill.solver.engine.Attempt;
import org.puzzlemill.solver.engine.Deadline;
import org.puzzlemill.solver.sudoku.Sudoku;

/**
 * The account of one puzzle's search, which several lanes may share.
 *
 * <p>A helping lane takes the branch that its neighbour would have visited last, so the parts form
 * a list in depth-first order. Reading that list from the front gives exactly the solutions and the
 * decision count of one lane working alone. That is why a result does not depend on its batch.
 */
final class Search {
  /**
   * Cell branching can flounder on sparse grids; beyond this, clause learning is the better bet.
   */
  private static final int DECISION_BUDGET = 10_000;

  private static final int DECISIONS_PER_SOLUTION = 16;
  private static final int[] NO_STAMPS = {};

  private final Attempt<Sudoku> attempt;
  private final int budget;
  private final Part first = new Part();
  private int runningParts = 1;

  // Over all parts that are not dropped.
  private int allDecisions;
  private int allSolutions;

  private boolean awaitsReview;
  private @Nullable Deadline deadline;
  private boolean outOfTime;

  Search(Attempt<Sudoku> attempt) {
    this.attempt = attempt;
    budget = DECISION_BUDGET + DECISIONS_PER_SOLUTION * attempt.wanted();
  }

  Part firstPart() {
    return first;
  }

  /** The clock starts at its first reading, which most searches end before. */
  boolean isOutOfTime() {
    if (deadline == null) {
      deadline = attempt.startClock();
    }
    outOfTime |= deadline.hasPassed();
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
    for (Part part = first; part != null && !isAtLimit(); part = part.next) {
      allDecisions += part.decisions;
      allSolutions += part.found;
      last = part;
    }
    if (!isAtLimit()) {
      return false;
    }
    for (Part part = last; part != null; part = part.next) {
      part.dropped = true;
    }
    last.next = null;
    return true;
  }

  private boolean isAtLimit() {
    return allSolutions >= attempt.wanted() || allDecisions > budget;
  }

  private boolean asksForReview() {
    boolean asks = !awaitsReview && isAtLimit();
    awaitsReview |= asks;
    return asks;
  }

  private void report() {
    int decisions = 0;
    int solutions = 0;
    for (Part part = first; part != null; part = part.next) {
      for (int i = 0; i < part.found && decisions + part.stamps[i] <= budget; i++) {
        if (solutions < 2) {
          attempt.add(
              requireNonNull(i == 0 ? part.firstSolution : part.secondSolution), Stage.DPLL);
        }
        attempt.counted(++solutions);
        if (solutions == attempt.wanted()) {
          attempt.addDecisions(decisions + part.stamps[i]);
          return;
        }
      }
      decisions += part.decisions;
    }
    attempt.addDecisions(Math.min(decisions, budget));
    if (deadline != null) {
      attempt.stopClock(deadline);
    }
    if (decisions <= budget && !outOfTime) {
      attempt.noMore(Stage.DPLL);
    }
  }

  /** A stretch of the search tree that one lane walks. */
  final class Part {
    private @Nullable Part next;
    private int decisions;
    private int found;

    /** For each solution, this part's decisions up to it. */
    private int[] stamps = NO_STAMPS;

    private @Nullable Solution firstSolution;
    private @Nullable Solution secondSolution;
    private boolean dropped;

    Search search() {
      return Search.this;
    }

    /** Returns whether the search now needs {@link #dropNeedlessParts}. */
    boolean addDecision() {
      decisions++;
      allDecisions++;
      return asksForReview();
    }

    /** Returns whether the search now needs {@link #dropNeedlessParts}. */
    boolean addSolution(Grid grid) {
      if (found == stamps.length) {
        stamps = Arrays.copyOf(stamps, 2 * found + 2);
      }
      if (found == 0) {
        firstSolution = grid.solution();
      } else if (found == 1) {
        secondSolution = grid.solution();
      }
      stamps[found++] = decisions;
      allSolutions++;
      return asksForReview();
    }

    /** Whether this part alone has found all the solutions that are wanted. */
    boolean isEnough() {
      return found >= attempt.wanted();
    }

    boolean isDropped() {
      return dropped;
    }

    /** A new part, for the branch that this one would have visited last. */
    Part splitOffLast() {
      Part part = new Part();
      part.next = next;
      next = part;
      runningParts++;
      return part;
    }

    /** The last part to end reports the search to its attempt. */
    void end() {
      if (--runningParts == 0) {
        report();
      }
    }
  }
}
