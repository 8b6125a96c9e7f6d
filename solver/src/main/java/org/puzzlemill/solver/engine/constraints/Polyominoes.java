package org.puzzlemill.solver.engine.constraints;

import java.util.Arrays;
import java.util.List;
import java.util.function.IntConsumer;
import java.util.function.IntUnaryOperator;
import org.puzzlemill.solver.engine.expressions.Edges;
import org.puzzlemill.solver.engine.lattice.Lattice;
import org.puzzlemill.solver.engine.model.Constraint;
import org.puzzlemill.solver.engine.model.Domains;
import org.puzzlemill.solver.engine.model.Explained;
import org.puzzlemill.solver.engine.model.Model;
import org.puzzlemill.solver.engine.model.Wiring;
import org.puzzlemill.solver.engine.sat.BinaryInt;
import org.puzzlemill.solver.engine.sat.Clauses;

/**
 * Borders cut a board into regions that need no seed, and some cells tell their region's size. Its
 * propagator is not exact. It looks at the piece that is joined to a cell: a piece of its full size
 * is closed, one that is too small leaves by its last exit, and a size needs room enough. It has no
 * weighted messages.
 */
public final class Polyominoes implements Explained {
  private final Sides sides;
  private final SizeLiterals sizes;
  private final boolean neighboursDiffer;
  private final int always;
  private final Clump piece;
  private final Clump room;

  private Polyominoes(Sides sides, SizeLiterals sizes, boolean neighboursDiffer, int always) {
    this.sides = sides;
    this.sizes = sizes;
    this.neighboursDiffer = neighboursDiffer;
    this.always = always;
    piece = new Clump(sides);
    room = new Clump(sides);
  }

  /** Regions that share a side differ in size. By cell, a size is told if it is 1 at least. */
  public static Constraint ofDifferentSizes(Edges borders, int[] told) {
    return model ->
        state(new Sides(borders, edge -> true), new SizeLiterals(told, model), true, model);
  }

  static void state(Sides sides, SizeLiterals sizes, boolean neighboursDiffer, Model model) {
    sides
        .all()
        .forEach(
            side ->
                sizes.join(
                    side / 4, sides.beyond[side], sides.borders[side], neighboursDiffer, model));
    Polyominoes regions = new Polyominoes(sides, sizes, neighboursDiffer, model.truth());
    model.addPropagator(regions);
    model.addCostlyClauses(regions::encode);
  }

  @Override
  public void wire(Wiring wiring) {
    for (int cell = 0; cell < sides.lattice.points(); cell++) {
      int own = cell;
      int[] borders = Clauses.bothWays(sides.bordersOf(cell));
      int[] all = Arrays.copyOf(sizes.literals(cell), sizes.other() + 1 + borders.length);
      System.arraycopy(borders, 0, all, sizes.other() + 1, borders.length);
      wiring.defer(domains -> prune(domains, own), all);
    }
  }

  private boolean prune(Domains domains, int cell) {
    piece.gather(domains, cell);
    for (int choice = 0; choice < sizes.other() && sizes.least(choice) < piece.size; choice++) {
      if (!domains.fails(sizes.literal(cell, choice))
          && !Explained.conclude(domains, -sizes.literal(cell, choice), piece::nameJoins)) {
        return false;
      }
    }
    int present = sizes.ofSize(cell, piece.size);
    boolean isOther = sizes.choiceOf(piece.size) == sizes.other();
    boolean isFull = !isOther && domains.holds(present);
    int exits = 0;
    int exit = 0;
    for (int at = 0; at < 4 * piece.size; at++) {
      int side = 4 * piece.cells[at / 4] + at % 4;
      int border = sides.borders[side];
      if (domains.fails(border)) {
        continue;
      }
      if (piece.has(sides.beyond[side])) {
        if (!Explained.conclude(domains, -border, piece::nameJoins)) {
          return false;
        }
      } else if (domains.isOpen(border) && isFull) {
        Explained.conclude(
            domains,
            border,
            cause -> {
              cause.accept(present);
              piece.nameJoins(cause);
            });
      } else if (domains.isOpen(border)) {
        exits++;
        exit = border;
      }
    }
    if (exits == 0) {
      return Explained.conclude(domains, present, cause -> nameOutline(domains, piece, cause))
          && (!isOther || !neighboursDiffer || differsFromNeighbours(domains));
    }
    return (exits == 1 && domains.fails(present))
        ? Explained.conclude(
            domains,
            -exit,
            cause -> {
              cause.accept(-present);
              nameOutline(domains, piece, cause);
            })
        : findRoom(domains, cell);
  }

  private static void nameOutline(Domains domains, Clump some, IntConsumer cause) {
    some.nameJoins(cause);
    some.nameWalls(domains, cause);
  }

  /** For a closed piece whose size has no literal. */
  private boolean differsFromNeighbours(Domains domains) {
    for (int at = 0; at < 4 * piece.size; at++) {
      int next = sides.beyond[4 * piece.cells[at / 4] + at % 4];
      if (next != Lattice.NONE
          && !piece.has(next)
          && !domains.fails(sizes.literal(next, sizes.other()))) {
        room.gather(domains, next);
        if (room.size == piece.size && room.isClosed(domains)) {
          return Explained.conclude(
              domains,
              Domains.NEVER,
              cause -> {
                nameOutline(domains, piece, cause);
                nameOutline(domains, room, cause);
              });
        }
      }
    }
    return true;
  }

  /** Once a cell's size is known, only cells that can have it count as room. */
  private boolean findRoom(Domains domains, int cell) {
    int known = -1;
    int largest = 0;
    for (int choice = 0; choice <= sizes.other(); choice++) {
      known = domains.holds(sizes.literal(cell, choice)) ? choice : known;
      largest =
          domains.fails(sizes.literal(cell, choice))
              ? largest
              : Math.max(largest, sizes.least(choice));
    }
    int own = known;
    IntUnaryOperator permit = next -> own < 0 ? always : sizes.literal(next, own);
    room.clear();
    room.add(cell);
    room.spread(domains, largest, permit);
    for (int choice = 0; choice <= sizes.other() && room.size < largest; choice++) {
      if (sizes.least(choice) > room.size
          && (own < 0 || own == choice)
          && !Explained.conclude(
              domains,
              -sizes.literal(cell, choice),
              cause -> room.nameLimits(domains, permit, cause))) {
        return false;
      }
    }
    return true;
  }

  private void encode(Clauses clauses) {
    List<BinaryInt> counted = new RegionClauses(sides, clauses).sizes;
    for (int cell = 0; cell < counted.size(); cell++) {
      for (int choice = 0; choice < sizes.other(); choice++) {
        counted.get(cell).isIf(sizes.least(choice), sizes.literal(cell, choice));
        counted.get(cell).isNotIf(sizes.least(choice), -sizes.literal(cell, choice));
      }
    }
    sides
        .all()
        .filter(any -> neighboursDiffer)
        .forEach(
            side ->
                counted
                    .get(side / 4)
                    .differsIf(counted.get(sides.beyond[side]), sides.borders[side]));
  }
}
