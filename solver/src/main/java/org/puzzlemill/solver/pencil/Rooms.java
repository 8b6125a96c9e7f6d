package org.puzzlemill.solver.pencil;

import java.util.Arrays;
import org.puzzlemill.solver.lattice.Lattice;
import org.puzzlemill.solver.notation.Clues;
import org.puzzlemill.solver.notation.PzprFile;

/** The two ways to cut a board into regions: a label for each cell, or a border on some edges. */
public final class Rooms {
  private Rooms() {}

  /** By edge: 1 where two labels meet. */
  public static int[] borders(Lattice lattice, int[] labels) {
    int[] borders = new int[lattice.edges()];
    Arrays.setAll(
        borders, edge -> labels[lattice.start(edge)] == labels[lattice.end(edge)] ? 0 : 1);
    return borders;
  }

  /**
   * By cell: the room that the borders put it in. Rooms count from 0, in the order of their first
   * cells.
   */
  public static int[] labels(Lattice lattice, int[] borders) {
    int[] labels = new int[lattice.points()];
    Arrays.fill(labels, Clues.BLANK);
    int[] stack = new int[labels.length];
    for (int first = 0, rooms = 0; first < labels.length; first++) {
      if (labels[first] != Clues.BLANK) {
        continue;
      }
      labels[first] = rooms++;
      stack[0] = first;
      for (int size = 1; size > 0; ) {
        int cell = stack[--size];
        for (int other : lattice.neighbours(cell)) {
          if (labels[other] == Clues.BLANK && borders[lattice.between(cell, other)] == 0) {
            labels[other] = labels[first];
            stack[size++] = other;
          }
        }
      }
    }
    return labels;
  }

  /** By label, from 0 up: its cells. */
  public static int[][] cells(int[] labels) {
    int[] sizes = new int[Arrays.stream(labels).max().orElse(0) + 1];
    for (int label : labels) {
      if (label >= 0) {
        sizes[label]++;
      }
    }
    int[][] cells = new int[sizes.length][];
    Arrays.setAll(cells, label -> new int[sizes[label]]);
    for (int cell = labels.length - 1; cell >= 0; cell--) {
      if (labels[cell] >= 0) {
        cells[labels[cell]][--sizes[labels[cell]]] = cell;
      }
    }
    return cells;
  }

  /** The labels of a file that has their number on a line, and then their grid. */
  public static int[] labels(PzprFile file) {
    file.grid(1, 1);
    return Grid.of(file).labels(cell -> false);
  }
}
