package org.puzzlemill.solver.engine.constraints;

import java.util.Arrays;
import java.util.BitSet;
import java.util.stream.IntStream;
import org.puzzlemill.solver.engine.expressions.Edges;
import org.puzzlemill.solver.engine.lattice.Lattice;
import org.puzzlemill.solver.engine.model.Domains;
import org.puzzlemill.solver.engine.model.Explained;
import org.puzzlemill.solver.engine.model.Wiring;

/**
 * Knows each strand's far end, and so closes no loop that would leave another strand out. Other
 * factors give each point none or two of them.
 */
final class Strands implements Explained, Explained.Reason {
  private static final int CLOSED = -1;

  private final Lattice lattice;
  private final int[] starts;
  private final int[] ends;

  /** The variable of the edge 0. */
  private final int base;

  Strands(Edges edges) {
    lattice = edges.lattice();
    base = edges.first();
    starts = new int[lattice.edges()];
    ends = new int[lattice.edges()];
    Arrays.setAll(starts, lattice::start);
    Arrays.setAll(ends, lattice::end);
  }

  /** It trails each point's far end, or else the point itself; and the number of strands. */
  @Override
  public void wire(Wiring wiring) {
    int farEnds = wiring.newTrailed(IntStream.range(0, lattice.points()).toArray());
    int count = wiring.newTrailed(0);
    wiring.listen(
        (domains, literal) -> lay(literal - base, farEnds, count, domains),
        Lattice.line(base, 1, starts.length));
  }

  private boolean lay(int edge, int farEnds, int count, Domains domains) {
    int strands = domains.trailed(count);
    int first = domains.trailed(farEnds + starts[edge]);
    int second = domains.trailed(farEnds + ends[edge]);
    if (strands == CLOSED || (first == ends[edge] && strands > 1)) {
      return domains.require(-(edge + base), this);
    }
    if (first == ends[edge]) {
      domains.setTrailed(count, CLOSED);
      for (int other = base; other < base + starts.length; other++) {
        if (domains.isOpen(other)) {
          domains.require(-other, this);
        }
      }
      return true;
    }
    strands += 1 - (first == starts[edge] ? 0 : 1) - (second == ends[edge] ? 0 : 1);
    domains.setTrailed(count, strands);
    domains.setTrailed(farEnds + first, second);
    domains.setTrailed(farEnds + second, first);
    int closing = lattice.between(first, second);
    return closing == Lattice.NONE
        || closing == edge
        || strands == 1
        || domains.require(-(closing + base), this);
  }

  /** Names a loop, and the earliest edge that is not on it. Mostly the edge at issue is on it. */
  @Override
  public void explain(int concluded, Past past) {
    int issue = -concluded - base;
    BitSet loop = new BitSet();
    boolean isClosed = walk(issue, Lattice.NONE, past, loop);
    int outside = isClosed ? earliestBeside(loop, past) : issue;
    for (int edge = 0; !isClosed; edge++) {
      loop.clear();
      isClosed = edge != issue && past.holds(edge + base) && walk(edge, issue, past, loop);
    }
    past.because(outside + base);
    loop.stream().forEach(edge -> past.because(edge + base));
  }

  /** Collects the edges along a strand, but for one. Returns whether it comes back to its start. */
  private boolean walk(int first, int avoided, Past past, BitSet walked) {
    walked.set(first);
    for (int point = ends[first], last = Lattice.NONE; point != starts[first]; ) {
      last = point;
      for (int edge : lattice.edgesAt(last)) {
        if (point == last && edge != avoided && !walked.get(edge) && past.holds(edge + base)) {
          walked.set(edge);
          point = starts[edge] + ends[edge] - last;
        }
      }
      if (point == last) {
        return false;
      }
    }
    return true;
  }

  private int earliestBeside(BitSet loop, Past past) {
    int best = Lattice.NONE;
    for (int edge = 0; edge < starts.length; edge++) {
      if (!loop.get(edge)
          && past.holds(edge + base)
          && (best < 0 || past.since(edge + base) < past.since(best + base))) {
        best = edge;
      }
    }
    return best;
  }
}
