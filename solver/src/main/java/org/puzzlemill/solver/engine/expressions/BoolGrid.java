package org.puzzlemill.solver.engine.expressions;

import java.util.ArrayList;
import java.util.List;
import java.util.function.IntFunction;
import org.puzzlemill.solver.engine.lattice.Lattice;
import org.puzzlemill.solver.engine.model.Constraint;

/**
 * A statement for each point of a lattice: each cell of a board, or each corner. Outside the
 * lattice all are false.
 */
public record BoolGrid(Lattice lattice, Bools cells) {
  public static BoolGrid of(Lattice lattice, IntFunction<Bool> cell) {
    return new BoolGrid(lattice, Bools.of(lattice.points(), cell));
  }

  public Bool at(int cell) {
    return cell == Lattice.NONE ? Bool.of(false) : cells.get(cell);
  }

  public Bools at(int[] some) {
    return Bools.of(some.length, i -> at(some[i]));
  }

  /** For each of some groups of cells, such as rooms. */
  public List<Bools> each(List<int[]> groups) {
    List<Bools> all = new ArrayList<>(groups.size());
    for (int[] group : groups) {
      all.add(at(group));
    }
    return all;
  }

  public BoolGrid not() {
    return new BoolGrid(lattice, cells.not());
  }

  /** The rows, and then the columns. */
  public List<Bools> lines() {
    return each(lattice.lines());
  }

  public List<Bools> windows(int columns, int rows) {
    return each(lattice.windows(columns, rows));
  }

  public Bools neighbours(int cell) {
    return at(lattice.neighbours(cell));
  }

  /** No two that hold touch, even by a corner. */
  public Constraint untouching() {
    return model -> {
      for (Bools square : windows(Math.min(2, lattice.width()), Math.min(2, lattice.height()))) {
        model.require(square.count().atMost(1));
      }
    };
  }

  /** They do not fill any 2×2 square. */
  public Constraint withoutPools() {
    return model -> windows(2, 2).forEach(square -> model.add(square.not().literalsOn(model)));
  }

  /** No two that hold share a side. */
  public Constraint apart() {
    return model -> {
      int[] literals = cells.literalsOn(model);
      for (int edge = 0; edge < lattice.edges(); edge++) {
        model.add(-literals[lattice.start(edge)], -literals[lattice.end(edge)]);
      }
    };
  }
}
