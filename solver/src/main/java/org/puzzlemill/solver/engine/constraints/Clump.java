package org.puzzlemill.solver.engine.constraints;

import java.util.function.IntConsumer;
import java.util.function.IntUnaryOperator;
import org.puzzlemill.solver.engine.lattice.Lattice;
import org.puzzlemill.solver.engine.model.Domains;

/** The working memory of a propagator on {@link Sides}: the cells that were reached from one. */
final class Clump {
  private final Sides sides;
  final int[] cells;
  int size;

  /** By place among the cells: the border across which it was reached. */
  private final int[] entrances;

  /** By cell: the number of the last search that reached it. */
  private final int[] marks;

  private int search;

  Clump(Sides sides) {
    this.sides = sides;
    cells = new int[sides.lattice.points()];
    entrances = cells.clone();
    marks = cells.clone();
  }

  boolean has(int cell) {
    return marks[cell] == search;
  }

  void clear() {
    search++;
    size = 0;
  }

  void add(int cell) {
    marks[cell] = search;
    cells[size++] = cell;
  }

  /** Takes the cells that are known to be joined to one. */
  void gather(Domains domains, int first) {
    clear();
    add(first);
    for (int done = 0; done < size; done++) {
      for (int side = 4 * cells[done], end = side + 4; side < end; side++) {
        if (sides.beyond[side] != Lattice.NONE
            && domains.fails(sides.borders[side])
            && !has(sides.beyond[side])) {
          entrances[size] = sides.borders[side];
          add(sides.beyond[side]);
        }
      }
    }
    domains.meter().spend(size);
  }

  /**
   * Adds the cells that may yet be joined to those that it has, until there are enough.
   *
   * @param permit gives a literal without which a cell cannot be joined
   */
  void spread(Domains domains, int enough, IntUnaryOperator permit) {
    for (int done = 0; done < size && size < enough; done++) {
      for (int side = 4 * cells[done], end = side + 4; side < end; side++) {
        int next = sides.beyond[side];
        if (next != Lattice.NONE
            && !has(next)
            && !domains.holds(sides.borders[side])
            && !domains.fails(permit.applyAsInt(next))) {
          add(next);
        }
      }
    }
    domains.meter().spend(size);
  }

  /** After {@link #gather}: why the cells are joined. */
  void nameJoins(IntConsumer cause) {
    for (int at = 1; at < size; at++) {
      cause.accept(-entrances[at]);
    }
  }

  /** The borders around it, as far as they are known. */
  void nameWalls(Domains domains, IntConsumer cause) {
    forEachExit(
        side -> {
          if (domains.holds(sides.borders[side])) {
            cause.accept(sides.borders[side]);
          }
        });
  }

  /** After a {@link #spread} that did not find enough: what stopped it. */
  void nameLimits(Domains domains, IntUnaryOperator permit, IntConsumer cause) {
    forEachExit(
        side ->
            cause.accept(
                domains.holds(sides.borders[side])
                    ? sides.borders[side]
                    : -permit.applyAsInt(sides.beyond[side])));
  }

  /** The sides that lead out of it, whatever is known of them. */
  void forEachExit(IntConsumer exit) {
    for (int at = 0; at < size; at++) {
      for (int side = 4 * cells[at], end = side + 4; side < end; side++) {
        if (sides.beyond[side] != Lattice.NONE && !has(sides.beyond[side])) {
          exit.accept(side);
        }
      }
    }
  }

  /** After {@link #gather}: whether no further cell can join. */
  boolean isClosed(Domains domains) {
    for (int at = 0; at < size; at++) {
      for (int side = 4 * cells[at], end = side + 4; side < end; side++) {
        if (domains.isOpen(sides.borders[side]) && !has(sides.beyond[side])) {
          return false;
        }
      }
    }
    return true;
  }
}
