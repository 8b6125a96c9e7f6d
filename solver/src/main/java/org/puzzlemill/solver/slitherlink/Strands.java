package org.puzzlemill.solver.slitherlink;

import java.util.Arrays;
import java.util.stream.IntStream;
import org.puzzlemill.solver.lattice.Lattice;
import org.puzzlemill.solver.sat.ClauseList;
import org.puzzlemill.solver.sat.Propagator;

/**
 * A loop in the making. It knows each strand's far end, and so closes no loop that would leave
 * another strand out.
 */
final class Strands extends Propagator {
  private final Lattice lattice;
  private final int[] starts;
  private final int[] ends;

  /**
   * The notes hold the far end for each point, or the point itself; and here the number of strands.
   */
  private final int strandCount;

  private static final int CLOSED = -1;

  Strands(Lattice lattice, ClauseList clauses) {
    super(clauses, lattice.points() + 1);
    this.lattice = lattice;
    starts = IntStream.range(0, lattice.edges()).map(lattice::start).toArray();
    ends = IntStream.range(0, lattice.edges()).map(lattice::end).toArray();
    strandCount = lattice.points();
    Arrays.setAll(notes, point -> point % strandCount);
  }

  boolean isClosed() {
    return notes[strandCount] == CLOSED;
  }

  @Override
  protected boolean follow(int edge, boolean isUsed) {
    if (!isUsed || isClosed()) {
      return !isUsed;
    }
    int first = notes[starts[edge]];
    int second = notes[ends[edge]];
    if (first == ends[edge]) {
      return notes[strandCount] == 1 && close();
    }
    note(
        strandCount,
        notes[strandCount] + 1 - (first == starts[edge] ? 0 : 1) - (second == ends[edge] ? 0 : 1));
    note(first, second);
    note(second, first);
    int closing = lattice.between(first, second);
    return closing == Lattice.NONE
        || closing == edge
        || notes[strandCount] == 1
        || require(closing, false);
  }

  private boolean close() {
    note(strandCount, CLOSED);
    for (int edge = 0; edge < starts.length; edge++) {
      if (isOpen(edge)) {
        require(edge, false);
      }
    }
    return true;
  }
}
