package org.puzzlemill.solver.engine.constraints;

import java.util.Arrays;
import java.util.List;
import java.util.function.Supplier;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.puzzlemill.solver.engine.lattice.Lattice;
import org.puzzlemill.solver.engine.sat.BinaryInt;
import org.puzzlemill.solver.engine.sat.Clauses;

/**
 * The regions that borders make, in clauses. Each has a tree through its cells, along which they
 * are counted. The number of its root is its label. A border has two labels on its sides.
 */
final class RegionClauses {
  final int[] isRoot;

  /** By cell, those of its region. */
  final List<BinaryInt> labels;

  final List<BinaryInt> sizes;

  RegionClauses(Sides sides, Clauses clauses) {
    int cells = sides.lattice.points();
    Supplier<List<BinaryInt>> numbers =
        () -> Stream.generate(() -> new BinaryInt(cells, clauses)).limit(cells).toList();
    isRoot = clauses.newVariables(cells);
    labels = numbers.get();
    sizes = numbers.get();
    List<BinaryInt> below = numbers.get();
    int always = clauses.newVariable();
    clauses.add(always);
    BinaryInt one = new BinaryInt(cells, clauses);
    one.isIf(1, always);
    int[] isToParent =
        IntStream.of(sides.beyond)
            .map(next -> next == Lattice.NONE ? 0 : clauses.newVariable())
            .toArray();
    for (int cell = 0; cell < cells; cell++) {
      BinaryInt count = one;
      int[] choices = Arrays.copyOfRange(isToParent, 4 * cell, 4 * cell + 5);
      choices[4] = isRoot[cell];
      clauses.exactlyOne(Clauses.present(choices));
      for (int side = 4 * cell; side < 4 * cell + 4; side++) {
        if (isToParent[side] != 0) {
          clauses.add(-isToParent[side], -sides.borders[side]);
          count = count.plusIf(below.get(sides.beyond[side]), isToParent[sides.opposite(side)]);
        }
      }
      below.get(cell).equalsIf(count, always);
      sizes.get(cell).equalsIf(count, isRoot[cell]);
      labels.get(cell).isIf(cell, isRoot[cell]);
    }
    sides
        .all()
        .forEach(
            side -> {
              int next = sides.beyond[side];
              sizes.get(side / 4).equalsIf(sizes.get(next), -sides.borders[side]);
              labels.get(side / 4).equalsIf(labels.get(next), -sides.borders[side]);
              labels.get(side / 4).differsIf(labels.get(next), sides.borders[side]);
            });
  }
}
