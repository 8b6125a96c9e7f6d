package org.puzzlemill.solver.slitherlink;

import java.util.BitSet;
import java.util.List;
import java.util.function.IntConsumer;
import org.puzzlemill.solver.core.Solution;
import org.puzzlemill.solver.core.Stage;
import org.puzzlemill.solver.engine.Attempt;
import org.puzzlemill.solver.engine.Deadline;
import org.puzzlemill.solver.engine.Meter;
import org.puzzlemill.solver.lattice.Lattice;
import org.puzzlemill.solver.sat.ClauseList;

/**
 * Solves as a person does: tries an edge, and takes the opposite where that leads to a
 * contradiction. It guesses only when no such edge is left, and soon leaves the rest to Sat4j.
 */
final class Lookahead {
  private static final int MAX_DECISIONS = 100;

  private final Attempt<?> attempt;
  private final Meter meter;
  private final Lattice lattice;
  private final Strands strands;

  /** The edges that are worth trying again, as something has changed close to them. */
  private final BitSet promising = new BitSet();

  /**
   * By literal: the version in which it followed from a try that met no contradiction, so it will
   * meet none itself.
   */
  private final int[] harmless;

  private int version = 1;
  private int decisions;
  private int solutions;
  private int reach;
  private int bestEdge;
  private long bestReach;

  Lookahead(Attempt<?> attempt, Deadline deadline, Lattice lattice, ClauseList clauses) {
    this.attempt = attempt;
    meter = new Meter(deadline);
    this.lattice = lattice;
    strands = new Strands(lattice, clauses);
    harmless = new int[2 * lattice.edges()];
  }

  /** Reports to the attempt, and hands over the literals that hold in every solution. */
  void run(IntConsumer proven) {
    promising.set(0, lattice.edges());
    boolean isPossible = strands.start() && deduce();
    strands.forEachSince(
        0, literal -> proven.accept((literal % 2 == 0 ? 1 : -1) * (literal / 2 + 1)));
    if (!isPossible || search()) {
      attempt.noMore(Stage.DPLL);
    }
    attempt.addDecisions(decisions);
  }

  /** Returns whether it has seen every solution that the present state allows. */
  private boolean search() {
    if (bestEdge == Lattice.NONE) {
      if (strands.isClosed() && ++solutions <= 2) {
        attempt.add(Solution.ofTruths(lattice.edges(), strands::isTrue), Stage.DPLL);
      }
      attempt.counted(solutions);
      return !attempt.isSettled();
    }
    if (decisions == MAX_DECISIONS) {
      return false;
    }
    decisions++;
    int edge = bestEdge;
    long mark = strands.mark();
    for (boolean value : List.of(true, false)) {
      if (settle(edge, value) && deduce() && !search()) {
        return false;
      }
      strands.undo(mark);
    }
    return true;
  }

  /** Tries edges until none fails either way. Returns false on a contradiction. */
  private boolean deduce() {
    for (int before = 0; before != version; ) {
      if (!tryPromising()) {
        return false;
      }
      before = ++version;
      bestEdge = Lattice.NONE;
      bestReach = -1;
      promising.set(0, lattice.edges());
      if (!tryPromising()) {
        return false;
      }
    }
    return true;
  }

  private boolean tryPromising() {
    meter.spend(lattice.edges());
    for (int edge = promising.nextSetBit(0);
        edge >= 0;
        edge =
            promising.nextSetBit(edge) < 0 ? promising.nextSetBit(0) : promising.nextSetBit(edge)) {
      promising.clear(edge);
      if (strands.isOpen(edge) && !tryBothWays(edge)) {
        return false;
      }
    }
    return true;
  }

  private boolean tryBothWays(int edge) {
    if (fails(edge, true)) {
      return settle(edge, false);
    }
    long ifUsed = reach;
    if (fails(edge, false)) {
      return settle(edge, true);
    }
    if (ifUsed * reach > bestReach) {
      bestReach = ifUsed * reach;
      bestEdge = edge;
    }
    return true;
  }

  private boolean fails(int edge, boolean value) {
    reach = 1;
    if (harmless[2 * edge + (value ? 0 : 1)] == version) {
      return false;
    }
    long mark = strands.mark();
    boolean holds = assume(edge, value);
    if (holds) {
      strands.forEachSince(
          mark,
          literal -> {
            harmless[literal] = version;
            reach++;
          });
    }
    strands.undo(mark);
    return !holds;
  }

  private boolean assume(int edge, boolean value) {
    long before = strands.steps();
    boolean holds = strands.assume(edge, value);
    meter.spend(1 + strands.steps() - before);
    return holds;
  }

  private boolean settle(int edge, boolean value) {
    version++;
    long mark = strands.mark();
    boolean holds = assume(edge, value);
    strands.forEachSince(
        mark,
        literal -> {
          for (int near : lattice.edgesAt(lattice.start(literal / 2))) {
            promising.set(near);
          }
          for (int near : lattice.edgesAt(lattice.end(literal / 2))) {
            promising.set(near);
          }
        });
    return holds;
  }
}
