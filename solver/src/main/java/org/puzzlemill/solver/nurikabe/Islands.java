package org.puzzlemill.solver.nurikabe;

import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;
import org.puzzlemill.solver.lattice.Lattice;
import org.puzzlemill.solver.model.Connected;
import org.puzzlemill.solver.model.Graph;
import org.puzzlemill.solver.model.Model;
import org.puzzlemill.solver.model.Pace;
import org.puzzlemill.solver.model.Region;
import org.puzzlemill.solver.notation.Clues;
import org.puzzlemill.solver.sat.Clauses;

/** Gives each island a literal for every cell that it can reach, and states what an island is. */
final class Islands {
  /** About how many literals the factors have for each such one. */
  private static final int LITERALS_OF_A_CLAIM = 20;

  private static final int NONE = Lattice.NONE;
  private static final int SEVERAL = -2;

  private final Nurikabe puzzle;
  private final Model model;
  private final int[][] neighbours;

  /** By cell: the clue that it is or lies beside. No other island can have it. */
  private final int[] nearest;

  /** By cell: its place among those of the island at hand. */
  private final int[] places;

  Islands(Nurikabe puzzle, Model model) {
    this.puzzle = puzzle;
    this.model = model;
    neighbours = new int[puzzle.cells()][];
    Arrays.setAll(neighbours, puzzle.lattice()::neighbours);
    places = new int[puzzle.cells()];
    Arrays.fill(places, NONE);
    nearest = places.clone();
    for (int cell = 0; cell < puzzle.cells(); cell++) {
      if (puzzle.hasClue(cell)) {
        nearest[cell] = SEVERAL;
        for (int other : neighbours[cell]) {
          nearest[other] = nearest[other] == NONE ? cell : SEVERAL;
        }
      }
    }
  }

  /** A cell is sea or one island's. Where only one can reach it, that needs no further variable. */
  void state() {
    List<int[]> reaches =
        IntStream.range(0, puzzle.cells()).filter(puzzle::hasClue).mapToObj(this::reach).toList();
    int[] claims = new int[puzzle.cells()];
    for (int[] reach : reaches) {
      for (int cell : reach) {
        claims[cell]++;
      }
    }
    int[][] owners = new int[claims.length][];
    Arrays.setAll(owners, cell -> new int[claims[cell] + 1]);
    for (int[] reach : reaches) {
      int[] literals = new int[reach.length];
      for (int i = 0; i < reach.length; i++) {
        literals[i] = owners[reach[i]].length == 2 ? -(reach[i] + 1) : model.newVariable();
        owners[reach[i]][claims[reach[i]]--] = literals[i];
      }
      stateIsland(reach, literals);
    }
    for (int cell = 0; cell < owners.length; cell++) {
      owners[cell][0] = cell + 1;
      if (owners[cell].length != 2) {
        model.exactlyOne(owners[cell]);
      }
    }
  }

  /** The cells that an island can have, with its clue's first. */
  private int[] reach(int clue) {
    int[] cells = new int[16];
    int size = 0;
    cells[size++] = clue;
    places[clue] = 0;
    for (int done = 0, length = 1; done < size && length != puzzle.clue(clue); length++) {
      for (int end = size; done < end; done++) {
        for (int next : neighbours[cells[done]]) {
          if (places[next] == NONE && (nearest[next] == NONE || nearest[next] == clue)) {
            cells = size < cells.length ? cells : Arrays.copyOf(cells, 2 * size);
            places[next] = size;
            cells[size++] = next;
          }
        }
      }
    }
    model.reserve((long) LITERALS_OF_A_CLAIM * size);
    int[] reach = Arrays.copyOf(cells, size);
    forget(reach);
    return reach;
  }

  private void forget(int[] reach) {
    for (int cell : reach) {
      places[cell] = NONE;
    }
  }

  /** It has its clue, and only sea around it. */
  private void stateIsland(int[] reach, int[] literals) {
    for (int i = 0; i < reach.length; i++) {
      places[reach[i]] = i;
    }
    model.add(literals[0]);
    for (int i = 0; i < reach.length; i++) {
      for (int next : neighbours[reach[i]]) {
        model.add(
            Clauses.present(
                -literals[i], next + 1, places[next] == NONE ? 0 : literals[places[next]]));
      }
    }
    Graph graph = new Graph(literals, node -> placesBeside(reach[node]));
    int size = puzzle.clue(reach[0]);
    model.require(
        size == Clues.UNTOLD
            ? new Connected(graph, Pace.EAGER)
            : new Region(graph, size, Pace.EAGER));
    forget(reach);
  }

  private int[] placesBeside(int cell) {
    int[] beside = new int[neighbours[cell].length];
    Arrays.setAll(beside, i -> places[neighbours[cell][i]]);
    return Lattice.existing(beside);
  }
}
