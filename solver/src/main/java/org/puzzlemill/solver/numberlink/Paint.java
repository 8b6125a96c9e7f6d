package org.puzzlemill.solver.numberlink;

import java.util.Arrays;
import java.util.stream.IntStream;
import org.puzzlemill.solver.lattice.Lattice;
import org.puzzlemill.solver.sat.ClauseList;
import org.puzzlemill.solver.sat.Propagator;

/**
 * Taut paths in the making. Each end's colour runs along the links, and neighbours are linked
 * exactly when their colours agree.
 */
final class Paint extends Propagator {
  private static final int UNPAINTED = 0;

  private final int[] starts;
  private final int[] ends;

  /** By cell: pairs of a link and the cell across it. */
  private final int[][] around;

  Paint(Numberlink puzzle, ClauseList clauses) {
    super(clauses, puzzle.lattice().points());
    Lattice lattice = puzzle.lattice();
    starts = IntStream.range(0, lattice.edges()).map(lattice::start).toArray();
    ends = IntStream.range(0, lattice.edges()).map(lattice::end).toArray();
    around = new int[lattice.points()][];
    Arrays.setAll(
        around,
        cell ->
            Arrays.stream(lattice.edgesAt(cell))
                .flatMap(link -> IntStream.of(link, lattice.across(link, cell)))
                .toArray());
    Arrays.setAll(notes, cell -> puzzle.pair(cell) + 1);
  }

  /** Settles the links between ends that are neighbours. */
  boolean begin() {
    return IntStream.range(0, starts.length)
            .filter(link -> notes[starts[link]] != UNPAINTED && notes[ends[link]] != UNPAINTED)
            .allMatch(link -> require(link, notes[starts[link]] == notes[ends[link]]))
        && start();
  }

  boolean isPainted(int cell) {
    return notes[cell] != UNPAINTED;
  }

  /** The cell that a path goes on to; the previous one at its end. */
  int next(int cell, int previous) {
    int[] links = around[cell];
    for (int i = 0; i < links.length; i += 2) {
      if (isTrue(links[i]) && links[i + 1] != previous) {
        return links[i + 1];
      }
    }
    return previous;
  }

  @Override
  protected boolean follow(int link, boolean isUsed) {
    int first = notes[starts[link]];
    int second = notes[ends[link]];
    if (first == UNPAINTED || second == UNPAINTED) {
      return !isUsed
          || first == second
          || paint(first == UNPAINTED ? starts[link] : ends[link], first + second);
    }
    return isUsed == (first == second);
  }

  private boolean paint(int from, int colour) {
    for (int cell = from, next; cell >= 0; cell = next) {
      note(cell, colour);
      next = -1;
      int[] links = around[cell];
      for (int i = 0; i < links.length; i += 2) {
        int other = notes[links[i + 1]];
        if (other == UNPAINTED) {
          next = isTrue(links[i]) ? links[i + 1] : next;
        } else if (!require(links[i], other == colour)) {
          return false;
        }
      }
    }
    return true;
  }
}
