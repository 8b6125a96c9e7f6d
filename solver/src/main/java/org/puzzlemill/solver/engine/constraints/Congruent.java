package org.puzzlemill.solver.engine.constraints;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.List;
import java.util.function.IntPredicate;
import java.util.stream.IntStream;
import org.puzzlemill.solver.engine.expressions.Edges;
import org.puzzlemill.solver.engine.lattice.Lattice;
import org.puzzlemill.solver.engine.lattice.Shape;
import org.puzzlemill.solver.engine.model.Constraint;
import org.puzzlemill.solver.engine.model.Domains;
import org.puzzlemill.solver.engine.model.Explained;
import org.puzzlemill.solver.engine.model.Wiring;
import org.puzzlemill.solver.engine.sat.Clauses;

/**
 * Borders cut a board of two colours into blocks. A block has a half of each colour; the two touch,
 * and are congruent. Some cells tell their half's size.
 *
 * <p>The halves are {@link Polyominoes}. Once one is closed, the propagator lays its shape in every
 * way beside it, and concludes what all ways that are left agree on. It has no weighted messages.
 */
public final class Congruent implements Explained {
  private final Sides all;
  private final Sides withinHalves;
  private final IntPredicate isDark;
  private final SizeLiterals sizes;
  private final Clump half;
  private final Clump image;

  private Congruent(Edges borders, IntPredicate isDark, SizeLiterals sizes) {
    Lattice cells = borders.lattice();
    this.isDark = isDark;
    this.sizes = sizes;
    all = new Sides(borders, edge -> true);
    withinHalves =
        new Sides(borders, edge -> isDark.test(cells.start(edge)) == isDark.test(cells.end(edge)));
    half = new Clump(withinHalves);
    image = new Clump(withinHalves);
  }

  /** By cell, a size is told if it is 1 at least. */
  public static Constraint halves(Edges borders, BitSet dark, int[] told) {
    return model -> {
      SizeLiterals sizes = new SizeLiterals(told, model);
      Congruent pairs = new Congruent(borders, dark::get, sizes);
      model.require(2 * dark.cardinality() == told.length);
      Polyominoes.state(pairs.withinHalves, sizes, false, model);
      pairs
          .all
          .all()
          .filter(side -> pairs.withinHalves.beyond[side] == Lattice.NONE)
          .forEach(
              side ->
                  sizes.join(
                      side / 4, pairs.all.beyond[side], pairs.all.borders[side], false, model));
      model.addPropagator(pairs);
      model.addCostlyClauses(
          clauses ->
              new CongruenceClauses(pairs.all, pairs.withinHalves, dark::get, clauses).write());
    };
  }

  @Override
  public void wire(Wiring wiring) {
    for (int cell = 0; cell < all.lattice.points(); cell++) {
      int own = cell;
      wiring.defer(domains -> prune(domains, own), Clauses.bothWays(all.bordersOf(cell)));
    }
  }

  private boolean prune(Domains domains, int cell) {
    half.gather(domains, cell);
    if (!half.isClosed(domains)) {
      return true;
    }
    IntStream.Builder obstacles = IntStream.builder();
    BitSet agreed = null;
    for (int[] cells : imagesBeside()) {
      image.clear();
      IntStream.of(cells).forEach(image::add);
      int[] needs = needs();
      int obstacle = 0;
      for (int at = 0; at < needs.length && obstacle == 0; at++) {
        obstacle = domains.fails(needs[at]) ? -needs[at] : 0;
      }
      domains.meter().spend(needs.length);
      if (obstacle != 0) {
        obstacles.add(obstacle);
      } else {
        BitSet codes = new BitSet();
        IntStream.of(needs).filter(domains::isOpen).map(Domains::code).forEach(codes::set);
        agreed = agreed == null ? codes : agreed;
        agreed.and(codes);
      }
    }
    int[] named = obstacles.build().toArray();
    Causes causes =
        cause -> {
          half.nameJoins(cause);
          half.nameWalls(domains, cause);
          IntStream.of(named).forEach(cause);
        };
    return agreed == null
        ? Explained.conclude(domains, Domains.NEVER, causes)
        : agreed.stream()
            .allMatch(code -> Explained.conclude(domains, Domains.literal(code), causes));
  }

  /**
   * The cells of each way to lay the half's shape on the other colour, so that it touches the half.
   */
  private List<int[]> imagesBeside() {
    boolean isOwnDark = isDark.test(half.cells[0]);
    BitSet contacts = new BitSet();
    for (int at = 0; at < 4 * half.size; at++) {
      int next = all.beyond[4 * half.cells[at / 4] + at % 4];
      if (next != Lattice.NONE && isDark.test(next) != isOwnDark) {
        contacts.set(next);
      }
    }
    List<int[]> images = new ArrayList<>();
    for (Shape shape : Shape.of(all.lattice, Arrays.copyOf(half.cells, half.size)).turns()) {
      int[] xs = IntStream.range(0, half.size).map(shape::x).toArray();
      int[] ys = IntStream.range(0, half.size).map(shape::y).toArray();
      for (int contact = contacts.nextSetBit(0);
          contact >= 0;
          contact = contacts.nextSetBit(contact + 1)) {
        int x = contact % all.lattice.width();
        int y = contact / all.lattice.width();
        for (int number = 0; number < half.size; number++) {
          boolean fits = true;
          for (int at = 0; at < half.size && fits; at++) {
            int cell = all.lattice.point(x + xs[at] - xs[number], y + ys[at] - ys[number]);
            // An image is counted at its first contact alone.
            fits =
                cell != Lattice.NONE
                    && isDark.test(cell) != isOwnDark
                    && (at >= number || !contacts.get(cell));
          }
          if (fits) {
            images.add(shape.laid(number, contact, all.lattice));
          }
        }
      }
    }
    return images;
  }

  /** The literals by which the half and the image are one block. */
  private int[] needs() {
    int[] needs = new int[9 * half.size];
    for (int at = 0; at < 8 * half.size; at++) {
      int side = 4 * (at < 4 * half.size ? image : half).cells[at / 4 % half.size] + at % 4;
      int next = all.beyond[side];
      needs[half.size + at] =
          next != Lattice.NONE && (half.has(next) || image.has(next))
              ? -all.borders[side]
              : all.borders[side];
    }
    for (int at = 0; at < half.size; at++) {
      needs[at] = sizes.ofSize(image.cells[at], half.size);
    }
    return Clauses.present(needs);
  }
}
