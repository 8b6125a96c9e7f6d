package org.puzzlemill.solver.engine.paths;

import java.util.Arrays;
import java.util.Comparator;
import java.util.function.IntUnaryOperator;
import java.util.stream.IntStream;
import org.puzzlemill.solver.core.Solution;
import org.puzzlemill.solver.core.Stage;
import org.puzzlemill.solver.engine.evidence.Attempt;
import org.puzzlemill.solver.engine.lattice.Lattice;
import org.puzzlemill.solver.engine.limits.Deadline;
import org.puzzlemill.solver.engine.model.Domains;

/**
 * Searches the taut solutions link by link, row by row from the top, within a budget of decisions.
 */
final class RowSweep {
  /** Keeps the recursion shallow. */
  static final int MAX_CELLS = 2_000;

  private static final int MAX_DECISIONS = 4_000_000;

  private final Attempt<?> attempt;

  private final Paths original;

  /** The work grows exponentially with the width, so a wide board is turned on its side. */
  private final Paths upright;

  private final Lattice lattice;
  private final Paint paint;
  private final Domains domains;
  private final DeadEnds deadEnds;

  // The links in the order of deciding, and the row in which each starts.
  private final int[] order;
  private final int[] rows;

  private int decisions;
  private int leaves;

  RowSweep(Paths paths, Attempt<?> attempt, Deadline deadline) {
    this.attempt = attempt;

    original = paths;
    upright = isWide() ? paths.transposed() : paths;
    lattice = upright.lattice();
    paint = new Paint(upright, deadline);
    domains = paint.domains;
    deadEnds = new DeadEnds(upright, paint);
    order =
        IntStream.range(0, lattice.edges())
            .boxed()
            .sorted(Comparator.comparingInt(lattice::start))
            .mapToInt(link -> link)
            .toArray();
    rows = Arrays.stream(order).map(link -> lattice.start(link) / lattice.width()).toArray();
  }

  private boolean isWide() {
    return original.lattice().width() > original.lattice().height();
  }

  void run() {
    try {
      attempt.solutions().forEach(this::report);
      if (!attempt.isSettled() && (!domains.start() || search(0, 0))) {
        attempt.noMore(Stage.DPLL);
      }
    } finally {
      attempt.addDecisions(decisions);
    }
  }

  /** Returns whether it has seen all that the links before this place allow. */
  private boolean search(int place, int row) {
    while (place < order.length && !domains.isOpen(order[place] + 1)) {
      place++;
    }
    if (place == order.length) {
      leaves++;
      report(solution());
      return !attempt.isSettled();
    }
    if (rows[place] == row) {
      return branch(place);
    }
    if (deadEnds.contains(row, rows[place])) {
      return true;
    }
    int before = leaves;
    boolean isComplete = branch(place);
    if (isComplete && leaves == before) {
      deadEnds.add(rows[place]);
    }
    return isComplete;
  }

  private boolean branch(int place) {
    if (decisions == MAX_DECISIONS) {
      return false;
    }
    decisions++;

    return explore(place, -(order[place] + 1)) && explore(place, order[place] + 1);
  }

  private boolean explore(int place, int literal) {
    long mark = domains.mark();
    boolean isComplete = !domains.assume(literal) || search(place + 1, rows[place]);
    domains.undo(mark);
    return isComplete;
  }

  /** The painted links, on the original board. Any others are loops. */
  private Solution solution() {
    Lattice target = original.lattice();
    IntUnaryOperator turn =
        cell -> isWide() ? cell % target.width() * target.height() + cell / target.width() : cell;
    return Solution.ofTruths(
        target.edges(),
        link -> {
          int start = turn.applyAsInt(target.start(link));
          return paint.isPainted(start)
              && paint.isUsed(lattice.between(start, turn.applyAsInt(target.end(link))));
        });
  }

  private void report(Solution solution) {
    attempt.add(solution, Stage.DPLL);
    if (!attempt.isSettled()) {
      new Detours(original.lattice(), solution)
          .find()
          .ifPresent(other -> attempt.add(other, Stage.DPLL));
    }
  }
}
