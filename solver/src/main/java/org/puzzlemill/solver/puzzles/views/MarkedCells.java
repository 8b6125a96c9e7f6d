package org.puzzlemill.solver.puzzles.views;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.function.IntPredicate;
import org.puzzlemill.solver.engine.lattice.Direction;
import org.puzzlemill.solver.engine.lattice.Lattice;

/** The cells that a solution marks. No cell outside the board is marked. */
public record MarkedCells(Lattice lattice, IntPredicate isMarked) {
  public boolean has(int cell) {
    return cell != Lattice.NONE && isMarked.test(cell);
  }

  /** The other cells. */
  public MarkedCells not() {
    return new MarkedCells(lattice, isMarked.negate());
  }

  public int count(int... cells) {
    int count = 0;
    for (int cell : cells) {
      count += has(cell) ? 1 : 0;
    }
    return count;
  }

  /** Whether some of these cells are not marked. */
  public boolean leavesSome(int[] cells) {
    return count(cells) < cells.length;
  }

  /** Those within a room alone, whose cells are in rising order. */
  public MarkedCells within(int[] room) {
    return new MarkedCells(lattice, cell -> has(cell) && Arrays.binarySearch(room, cell) >= 0);
  }

  /** The marked cells that are seen from one along its row and column, with itself. */
  public int seenFrom(int cell) {
    int seen = 1;
    for (Direction way : Direction.ALL) {
      seen += lattice.ray(cell, way, other -> !has(other)).length;
    }
    return seen;
  }

  /** Whether a cell is not marked, or else none of its neighbours is. */
  public boolean isAlone(int cell) {
    return !has(cell) || count(lattice.neighbours(cell)) == 0;
  }

  /** The marked cells, joined by their sides. Every other cell is a patch by itself. */
  public Patches patches() {
    return new Patches(lattice, edge -> has(lattice.start(edge)) && has(lattice.end(edge)));
  }

  /** There may be none. */
  public boolean hangTogether() {
    return patches().count(isMarked) <= 1;
  }

  /** The lengths of the runs of marks along a line. */
  public List<Integer> runs(int[] line) {
    List<Integer> runs = new ArrayList<>();
    for (int i = 0, run = 0; i <= line.length; i++) {
      if (i < line.length && has(line[i])) {
        run++;
      } else if (run > 0) {
        runs.add(run);
        run = 0;
      }
    }
    return runs;
  }
}
