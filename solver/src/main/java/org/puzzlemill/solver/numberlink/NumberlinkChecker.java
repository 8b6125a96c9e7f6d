package org.puzzlemill.solver.numberlink;

import org.puzzlemill.solver.core.Solution;

/** The rules of Numberlink, checked by following each path from one of its ends. */
final class NumberlinkChecker {
  private NumberlinkChecker() {}

  static boolean accepts(Numberlink puzzle, Solution solution) {
    int width = puzzle.lattice().width();
    int cells = width * puzzle.lattice().height();
    if (solution.size() != 2 * cells - width - cells / width) {
      return false;
    }
    // The sum of a cell's linked neighbours, less the one that a path came from, is the next.
    int[] links = new int[cells];
    int[] neighbourSum = new int[cells];
    int link = 0;
    for (int vertical = 0; vertical < 2; vertical++) {
      for (int cell = 0; cell < cells; cell++) {
        int other = vertical == 0 ? cell + 1 : cell + width;
        if ((vertical == 0 ? other % width != 0 : other < cells) && solution.isTrue(link++)) {
          links[cell]++;
          links[other]++;
          neighbourSum[cell] += other;
          neighbourSum[other] += cell;
        }
      }
    }
    int linkEnds = 0;
    for (int cell = 0; cell < cells; cell++) {
      boolean staysEmpty =
          links[cell] == 0 && !puzzle.isEnd(cell) && puzzle.rule() == Numberlink.Rule.FREE;
      if (links[cell] != (puzzle.isEnd(cell) ? 1 : 2) && !staysEmpty) {
        return false;
      }
      linkEnds += links[cell];
    }
    // Each path is followed from both ends. A link that none of them reaches is part of a loop.
    for (int end = 0; end < cells; end++) {
      if (puzzle.isEnd(end)) {
        int previous = end;
        int cell = neighbourSum[end];
        for (linkEnds--; !puzzle.isEnd(cell); linkEnds--) {
          int next = neighbourSum[cell] - previous;
          previous = cell;
          cell = next;
        }
        if (puzzle.pair(cell) != puzzle.pair(end)) {
          return false;
        }
      }
    }
    return linkEnds == 0;
  }
}
