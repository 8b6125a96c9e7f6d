package org.puzzlemill.solver.puzzles.digits;

import java.util.ArrayList;
import java.util.BitSet;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.stream.IntStream;
import org.puzzlemill.solver.engine.constraints.AllDifferent;
import org.puzzlemill.solver.engine.expressions.IntGrid;
import org.puzzlemill.solver.engine.lattice.Lattice;
import org.puzzlemill.solver.engine.model.Constraint;
import org.puzzlemill.solver.engine.model.IntVar;
import org.puzzlemill.solver.engine.model.Model;
import org.puzzlemill.solver.engine.tables.Diagram;
import org.puzzlemill.solver.engine.tables.Table;

/**
 * The players' rule of 45. Some whole units have a known sum. Less the cages that lie within them,
 * that is the sum of the cells left over; and the cages that stick out tell the sum of their outer
 * cells. Where these are few, Boolean BP gets their sum as a further table.
 */
final class Leftovers implements Constraint {
  private static final int FEW = 5;

  private final IntGrid digits;
  private final List<int[]> units;
  private final int size;
  private final List<Cage> cages = new ArrayList<>();
  private final Set<BitSet> known = new HashSet<>();

  @SuppressWarnings("ArrayRecordComponent") // Never compared.
  private record Cage(int[] cells, long sum) {}

  /** For a square board. */
  Leftovers(IntGrid digits, List<int[]> units) {
    this.digits = digits;
    this.units = units;
    size = digits.lattice().width();
  }

  /** A sum that is not told is below 1, and counts for nothing. */
  void addCage(int[] cells, long sum) {
    if (sum > 0) {
      cages.add(new Cage(cells, sum));
    }
  }

  /** For each unit, and for each run of neighbouring rows or columns. */
  @Override
  public void stateOn(Model model) {
    for (int[] unit : units) {
      BitSet cells = new BitSet();
      IntStream.of(unit).forEach(cells::set);
      imply(cells, 1, model);
    }
    for (int first = 0; first < size; first++) {
      BitSet rows = new BitSet();
      BitSet columns = new BitSet();
      for (int last = first; last < size; last++) {
        rows.set(last * size, (last + 1) * size);
        IntStream.of(Lattice.line(last, size, size)).forEach(columns::set);
        imply(rows, last - first + 1, model);
        imply(columns, last - first + 1, model);
      }
    }
  }

  private void imply(BitSet area, int units, Model model) {
    long inner = (long) units * size * (size + 1) / 2;
    long outer = -inner;
    BitSet within = (BitSet) area.clone();
    BitSet beyond = new BitSet();
    int covered = 0;
    for (Cage cage : cages) {
      int inside = 0;
      for (int cell : cage.cells()) {
        inside += area.get(cell) ? 1 : 0;
      }
      if (inside > 0) {
        long sum = cage.sum();
        boolean isWhole = inside == cage.cells().length;
        covered += inside;
        outer += sum;
        inner -= isWhole ? sum : 0;
        for (int cell : cage.cells()) {
          within.set(cell, within.get(cell) && !isWhole);
          beyond.set(cell, !area.get(cell));
        }
      }
    }
    implySum(within, inner, units == 1, model);
    if (covered == area.cardinality()) {
      implySum(beyond, outer, false, model);
    }
  }

  private void implySum(BitSet cells, long sum, boolean areDifferent, Model model) {
    int count = cells.cardinality();
    model.require(count > 0 || sum == 0);
    if (count > 0 && count <= FEW && known.add(cells)) {
      IntVar[] numbers = digits.variables(cells.stream().toArray());
      Diagram.Reader adding =
          (soFar, place, digit) ->
              soFar + digit > sum || soFar + digit + (long) (count - 1 - place) * size < sum
                  ? Diagram.DEAD
                  : soFar + digit;
      model.addPropagator(
          areDifferent
              ? new AllDifferent(numbers).withSum(sum, model)
              : new Table(numbers, new Diagram(numbers, adding, model)));
    }
  }
}
