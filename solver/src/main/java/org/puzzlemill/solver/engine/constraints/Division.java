package org.puzzlemill.solver.engine.constraints;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;
import org.puzzlemill.solver.engine.expressions.Bool;
import org.puzzlemill.solver.engine.expressions.BoolGrid;
import org.puzzlemill.solver.engine.lattice.Lattice;
import org.puzzlemill.solver.engine.model.Constraint;
import org.puzzlemill.solver.engine.model.Model;
import org.puzzlemill.solver.engine.sat.Clauses;

/**
 * Some cells fall into islands, each around one seed, and no two islands share a side. An island is
 * a region with a literal for every cell that it can reach.
 */
public final class Division implements Constraint {
  /** About how many literals the factors have for each such one. */
  private static final int LITERALS_OF_A_CLAIM = 20;

  private static final int NONE = Lattice.NONE;
  private static final int SEVERAL = -2;

  private final BoolGrid covered;
  private final Seeds seeds;
  private final int[][] neighbours;

  /** By cell: the only seed whose region may have it, if that is known at once. */
  private final int[] nearest;

  // By seed, the cells that its region can have, and their literals.
  private final List<int[]> reaches = new ArrayList<>();
  private final List<int[]> claimed = new ArrayList<>();

  /** By cell: its place among those of the region at hand. */
  private final int[] places;

  private Division(BoolGrid covered, Seeds seeds) {
    this.covered = covered;
    this.seeds = seeds;
    neighbours = new int[covered.lattice().points()][];
    Arrays.setAll(neighbours, covered.lattice()::neighbours);
    places = new int[neighbours.length];
    Arrays.fill(places, NONE);
    nearest = places.clone();
    for (int seed : seeds.cells()) {
      nearest[seed] = SEVERAL;
      for (int i = 0; i < neighbours[seed].length; i++) {
        nearest[neighbours[seed][i]] = nearest[neighbours[seed][i]] == NONE ? seed : SEVERAL;
      }
    }
  }

  public static Division intoIslands(BoolGrid land, Seeds seeds) {
    return new Division(land, seeds);
  }

  /**
   * Once it is stated: by seed, the cells of its region. It is empty if the sizes cannot add up.
   */
  public List<BoolGrid> regions() {
    return IntStream.range(0, reaches.size())
        .mapToObj(
            seed -> {
              int[] literals = new int[places.length];
              IntStream.range(0, reaches.get(seed).length)
                  .forEach(at -> literals[reaches.get(seed)[at]] = claimed.get(seed)[at]);
              return BoolGrid.of(
                  covered.lattice(),
                  cell -> literals[cell] == 0 ? Bool.of(false) : new Bool.Literal(literals[cell]));
            })
        .toList();
  }

  /**
   * A covered cell is one region's. Where only one can reach it, that needs no further variable.
   */
  @Override
  public void stateOn(Model model) {
    if (seeds.total() > places.length) {
      model.require(false);
      return;
    }
    int[] isCovered = covered.cells().distinctLiteralsOn(model);
    int[] claims = new int[places.length];
    for (int seed = 0; seed < seeds.cells().length; seed++) {
      reaches.add(reach(seeds.cells()[seed], seeds.sizes()[seed]));
      model.reserve((long) LITERALS_OF_A_CLAIM * reaches.get(seed).length);
      for (int cell : reaches.get(seed)) {
        claims[cell]++;
      }
    }
    int[][] owners = new int[claims.length][];
    Arrays.setAll(owners, cell -> new int[claims[cell] + 1]);
    for (int seed = 0; seed < reaches.size(); seed++) {
      int[] reach = reaches.get(seed);
      int[] literals = new int[reach.length];
      for (int i = 0; i < reach.length; i++) {
        literals[i] = owners[reach[i]].length == 2 ? isCovered[reach[i]] : model.newVariable();
        owners[reach[i]][claims[reach[i]]--] = literals[i];
      }
      claimed.add(literals);
      stateRegion(reach, literals, seeds.sizes()[seed], isCovered, model);
    }
    for (int cell = 0; cell < owners.length; cell++) {
      owners[cell][0] = -isCovered[cell];
      if (owners[cell].length != 2) {
        model.exactlyOne(owners[cell]);
      }
    }
  }

  /** The cells that a region can have, with its seed first. */
  private int[] reach(int seed, int most) {
    int[] cells = new int[16];
    int size = 0;
    cells[size++] = seed;
    places[seed] = 0;
    for (int done = 0, length = 1; done < size && length != most; length++) {
      for (int end = size; done < end; done++) {
        for (int next : neighbours[cells[done]]) {
          if (places[next] == NONE && (nearest[next] == NONE || nearest[next] == seed)) {
            cells = size < cells.length ? cells : Arrays.copyOf(cells, 2 * size);
            places[next] = size;
            cells[size++] = next;
          }
        }
      }
    }
    int[] reach = Arrays.copyOf(cells, size);
    forget(reach);
    return reach;
  }

  private void forget(int[] reach) {
    for (int cell : reach) {
      places[cell] = NONE;
    }
  }

  /** It has its seed, and goes on from each of its cells to any neighbour that is covered. */
  private void stateRegion(int[] reach, int[] literals, int size, int[] isCovered, Model model) {
    for (int i = 0; i < reach.length; i++) {
      places[reach[i]] = i;
    }
    model.add(literals[0]);
    for (int i = 0; i < reach.length; i++) {
      for (int next : neighbours[reach[i]]) {
        int goesOn = places[next] == NONE ? 0 : literals[places[next]];
        model.add(Clauses.present(-literals[i], -isCovered[next], goesOn));
      }
    }
    Graph graph = new Graph(literals, node -> placesBeside(reach[node]));
    model.require(
        size < 1 ? new Connected(graph, Priority.EAGER) : new Region(graph, size, Priority.EAGER));
    forget(reach);
  }

  private int[] placesBeside(int cell) {
    int[] beside = new int[neighbours[cell].length];
    Arrays.setAll(beside, i -> places[neighbours[cell][i]]);
    return Lattice.existing(beside);
  }
}
