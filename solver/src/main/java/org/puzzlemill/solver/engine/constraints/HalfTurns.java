package org.puzzlemill.solver.engine.constraints;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.List;
import java.util.stream.IntStream;
import org.puzzlemill.solver.engine.expressions.Bool;
import org.puzzlemill.solver.engine.expressions.Edges;
import org.puzzlemill.solver.engine.expressions.Placements;
import org.puzzlemill.solver.engine.lattice.Lattice;
import org.puzzlemill.solver.engine.model.Constraint;
import org.puzzlemill.solver.engine.model.Model;
import org.puzzlemill.solver.engine.sat.Clauses;

/**
 * Borders cut a board into a region around each of some centres, which is the same after a half
 * turn about it. A region has one literal for a cell and its opposite, and hangs together as a
 * graph of such pairs.
 */
public final class HalfTurns {
  /**
   * The middle of a rectangle of one, two or four cells, which all belong to its region.
   *
   * @param isSymmetric false for one whose region may have any shape
   */
  public record Centre(int first, int last, boolean isSymmetric) {
    public int[] cells(Lattice lattice) {
      return lattice.window(
          first,
          last % lattice.width() - first % lattice.width() + 1,
          last / lattice.width() - first / lattice.width() + 1);
    }

    /** {@link Lattice#NONE} if it is off the board. */
    public int opposite(int cell, Lattice lattice) {
      int width = lattice.width();
      return isSymmetric
          ? lattice.point(
              first % width + last % width - cell % width,
              first / width + last / width - cell / width)
          : cell;
    }
  }

  private final Edges borders;
  private final Lattice lattice;
  private final Model model;
  private final Placements claims;
  private final BitSet atCentres = new BitSet();

  /** By cell: its pair's place in the region at hand. */
  private final int[] places;

  private HalfTurns(Edges borders, Model model) {
    this.borders = borders;
    this.model = model;
    lattice = borders.lattice();
    claims = new Placements(lattice.points(), model);
    places = new int[lattice.points()];
    Arrays.fill(places, Lattice.NONE);
  }

  public static Constraint about(List<Centre> centres, Edges borders) {
    return model -> {
      HalfTurns regions = new HalfTurns(borders, model);
      centres.forEach(
          centre -> IntStream.of(centre.cells(borders.lattice())).forEach(regions.atCentres::set));
      centres.forEach(regions::state);
      regions.claims.cover(cell -> Bool.of(true));
    };
  }

  private void state(Centre centre) {
    List<int[]> pairs = new ArrayList<>();
    IntStream.of(centre.cells(lattice)).forEach(cell -> reach(cell, centre, pairs));
    int core = pairs.size();
    for (int done = 0; done < pairs.size(); done++) {
      for (int next : lattice.neighbours(pairs.get(done)[0])) {
        int opposite = centre.opposite(next, lattice);
        if (opposite != Lattice.NONE && !atCentres.get(next) && !atCentres.get(opposite)) {
          reach(next, centre, pairs);
        }
      }
    }
    model.reserve(40L * pairs.size());
    int[] literals = pairs.stream().mapToInt(claims::add).toArray();
    Arrays.stream(literals, 0, core).forEach(model::add);
    for (int[] pair : pairs) {
      for (int cell : pair) {
        bound(cell, literals);
      }
    }
    if (pairs.size() > core) {
      model.require(
          new Connected(
              new Graph(literals, node -> placesBeside(pairs.get(node)[0])), Priority.EAGER));
    }
    pairs.forEach(pair -> IntStream.of(pair).forEach(cell -> places[cell] = Lattice.NONE));
  }

  private void reach(int cell, Centre centre, List<int[]> pairs) {
    int opposite = centre.opposite(cell, lattice);
    if (places[cell] == Lattice.NONE) {
      places[cell] = pairs.size();
      places[opposite] = pairs.size();
      pairs.add(cell == opposite ? new int[] {cell} : new int[] {cell, opposite});
    }
  }

  /** A cell of the region has a border exactly where the region does not go on. */
  private void bound(int cell, int[] literals) {
    for (int next : lattice.neighbours(cell)) {
      int border = borders.literal(lattice.between(cell, next));
      int goesOn = places[next] == Lattice.NONE ? 0 : literals[places[next]];
      model.add(Clauses.present(-literals[places[cell]], border, goesOn));
      if (goesOn != 0 && cell < next) {
        model.add(-literals[places[cell]], -border, -goesOn);
      }
    }
  }

  private int[] placesBeside(int cell) {
    int[] beside = lattice.neighbours(cell);
    Arrays.setAll(
        beside, at -> places[beside[at]] == places[cell] ? Lattice.NONE : places[beside[at]]);
    return Lattice.existing(beside);
  }
}
