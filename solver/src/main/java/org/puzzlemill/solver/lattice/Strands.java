package org.puzzlemill.solver.lattice;

import java.util.Arrays;
import java.util.BitSet;
import java.util.stream.IntStream;
import org.puzzlemill.solver.model.Domains;
import org.puzzlemill.solver.model.Explained;
import org.puzzlemill.solver.model.Wiring;

/**
 * Knows each strand's far end, and so closes no loop that would leave another strand out. The edges
 * are the model's first variables, and other factors give each point none or two of them.
 */
final class Strands implements Explained, Explained.Reason {
  private static final int CLOSED = -1;

  private final Lattice lattice;
  private final int[] starts;
  private final int[] ends;

  Strands(Lattice lattice) {
    this.lattice = lattice;
    starts = new int[lattice.edges()];
    ends = new int[lattice.edges()];
    Arrays.setAll(starts, lattice::start);
    Arrays.setAll(ends, lattice::end);
  }

  /** Its notes are each point's far end, or else the point itself; and the number of strands. */
  @Override
  public void wire(Wiring wiring) {
    int farEnds = wiring.newNotes(IntStream.range(0, lattice.points()).toArray());
    int count = wiring.newNotes(0);
    wiring.listen(
        (domains, literal) -> lay(literal - 1, farEnds, count, domains),
        IntStream.rangeClosed(1, starts.length).toArray());
  }

  private boolean lay(int edge, int farEnds, int count, Domains domains) {
    int strands = domains.note(count);
    int first = domains.note(farEnds + starts[edge]);
    int second = domains.note(farEnds + ends[edge]);
    if (strands == CLOSED || (first == ends[edge] && strands > 1)) {
      return domains.require(-(edge + 1), this);
    }
    if (first == ends[edge]) {
      domains.note(count, CLOSED);
      for (int other = 1; other <= starts.length; other++) {
        if (domains.isOpen(other)) {
          domains.require(-other, this);
        }
      }
      return true;
    }
    strands += 1 - (first == starts[edge] ? 0 : 1) - (second == ends[edge] ? 0 : 1);
    domains.note(count, strands);
    domains.note(farEnds + first, second);
    domains.note(farEnds + second, first);
    int closing = lattice.between(first, second);
    return closing == Lattice.NONE
        || closing == edge
        || strands == 1
        || domains.require(-(closing + 1), this);
  }

  /** Blames a loop, and the earliest edge that is not on it. Mostly the edge at issue is on it. */
  @Override
  public void explain(int concluded, Past past) {
    int issue = -concluded - 1;
    BitSet loop = new BitSet();
    boolean isClosed = walk(issue, Lattice.NONE, past, loop);
    int outside = isClosed ? earliestBeside(loop, past) : issue;
    for (int edge = 0; !isClosed; edge++) {
      loop.clear();
      isClosed = edge != issue && past.holds(edge + 1) && walk(edge, issue, past, loop);
    }
    past.blame(outside + 1);
    loop.stream().forEach(edge -> past.blame(edge + 1));
  }

  /** Notes the edges along a strand, but for one. Returns whether it comes back to its start. */
  private boolean walk(int first, int avoided, Past past, BitSet walked) {
    walked.set(first);
    for (int point = ends[first], last = Lattice.NONE; point != starts[first]; ) {
      last = point;
      for (int edge : lattice.edgesAt(last)) {
        if (point == last && edge != avoided && !walked.get(edge) && past.holds(edge + 1)) {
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
          && past.holds(edge + 1)
          && (best < 0 || past.since(edge + 1) < past.since(best + 1))) {
        best = edge;
      }
    }
    return best;
  }
}
