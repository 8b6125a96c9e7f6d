package org.puzzlemill.solver.puzzles.layers;

import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Predicate;
import java.util.function.ToIntFunction;
import org.puzzlemill.solver.engine.lattice.Lattice;
import org.puzzlemill.solver.puzzles.board.Board;
import org.puzzlemill.solver.puzzles.notation.Clues;
import org.puzzlemill.solver.puzzles.notation.PzprFile;
import org.puzzlemill.solver.puzzles.notation.TextGrid;

/**
 * A layer that cuts a board into rooms. It does so by a label for each cell, or by a border on some
 * edges.
 */
public abstract class Rooms extends IntLayer {
  protected Rooms(String name) {
    super(name);
  }

  @Override
  protected boolean isClue(Board board, int place, Integer value) {
    return false;
  }

  @Override
  protected int count(Board board) {
    return 0;
  }

  @Override
  protected final Rows rows() {
    return Rows.ROOMS;
  }

  /**
   * By cell: its room, counted from 0 in the order of the rooms' first cells. A cell in no room has
   * a negative number.
   */
  public abstract int[] labels(Board board);

  /** The cells of each room. */
  public final List<int[]> rooms(Board board) {
    return board.derived(this, () -> cells(labels(board)));
  }

  /** The cells of the room that a cell is in; none if it is in no room. */
  public final int[] roomAt(Board board, int cell) {
    int label = board.derived(List.of(this), () -> labels(board))[cell];
    return label < 0 ? new int[0] : rooms(board).get(label);
  }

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
  public static List<int[]> cells(int[] labels) {
    int[] sizes = new int[Math.max(0, Arrays.stream(labels).max().orElse(0) + 1)];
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
    return List.of(cells);
  }

  /** Each text's label, in the order of their appearance; {@link Clues#BLANK} for a hole. */
  public static int[] labels(List<String> texts, Predicate<String> isHole) {
    Map<String, Integer> numbers = new HashMap<>();
    ToIntFunction<String> number = text -> numbers.computeIfAbsent(text, any -> numbers.size());
    return texts.stream()
        .mapToInt(text -> isHole.test(text) ? Clues.BLANK : number.applyAsInt(text))
        .toArray();
  }

  /** The same for a grid in which no cell may be left empty. */
  static int[] labels(TextGrid grid, Predicate<String> isHole) {
    grid.read(
        cell -> cell.isEmpty() || cell.equals("-") || cell.equals("–") ? Clues.UNREADABLE : 0,
        "a region's label");
    return labels(grid.cells(), isHole);
  }

  /** The borders in a file that has the number of rooms on a line, and then their labels. */
  static int[] borders(PzprFile file) {
    file.grid(1, 1);
    return borders(file.lattice(), labels(TextGrid.of(file), cell -> false));
  }
}
