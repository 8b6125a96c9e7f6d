package org.puzzlemill.solver.engine.constraints;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.List;
import org.puzzlemill.solver.engine.expressions.IntGrid;
import org.puzzlemill.solver.engine.model.Constraint;
import org.puzzlemill.solver.engine.model.Domains;
import org.puzzlemill.solver.engine.model.IntVar;
import org.puzzlemill.solver.engine.model.Model;
import org.puzzlemill.solver.engine.model.Propagator;
import org.puzzlemill.solver.engine.model.Wiring;

/**
 * Each unit, such as a row or a box, holds every digit once. Where two units share cells, a digit
 * that one has only there is not in the rest of the other.
 */
public record Units(IntGrid digits, List<int[]> units) implements Constraint, Propagator {
  /**
   * Another unit, as seen from one.
   *
   * @param shared a bit for each cell of the one that the other has too
   * @param rest the other's other cells
   */
  @SuppressWarnings("ArrayRecordComponent") // Never compared.
  private record Neighbour(long shared, IntVar[] rest) {}

  @Override
  public void stateOn(Model model) {
    units.forEach(unit -> model.require(new AllDifferent(digits.variables(unit))));
    model.addPropagator(this);
  }

  @Override
  public void wire(Wiring wiring) {
    long[] bits = new long[digits.lattice().points()];
    BitSet[] unitsAt = new BitSet[units.isEmpty() ? 0 : bits.length];
    Arrays.setAll(unitsAt, cell -> new BitSet());
    for (int at = 0; at < units.size(); at++) {
      for (int cell : units.get(at)) {
        unitsAt[cell].set(at);
      }
    }
    for (int[] unit : units) {
      BitSet met = new BitSet();
      for (int i = 0; i < unit.length; i++) {
        bits[unit[i]] = 1L << i;
        met.or(unitsAt[unit[i]]);
      }
      List<Neighbour> neighbours = new ArrayList<>();
      for (int at = met.nextSetBit(0); at >= 0; at = met.nextSetBit(at + 1)) {
        int[] other = units.get(at);
        long shared = 0;
        for (int cell : other) {
          shared |= bits[cell];
        }
        if (Long.bitCount(shared) > 1 && Long.bitCount(shared) < unit.length) {
          neighbours.add(
              new Neighbour(
                  shared,
                  digits.variables(
                      Arrays.stream(other).filter(cell -> bits[cell] == 0).toArray())));
        }
      }
      for (int cell : unit) {
        bits[cell] = 0;
      }
      IntVar[] numbers = digits.variables(unit);
      if (!neighbours.isEmpty() && unit.length <= Long.SIZE) {
        wiring.defer(domains -> prune(domains, numbers, neighbours), IntVar.lossesOf(numbers));
      }
    }
  }

  private static boolean prune(Domains domains, IntVar[] unit, List<Neighbour> neighbours) {
    domains.meter().spend((long) unit.length * unit.length);
    long[] sets = new long[unit.length];
    long open = 0;
    for (int i = 0; i < unit.length; i++) {
      sets[i] = domains.candidates(unit[i]);
      open |= Long.bitCount(sets[i]) > 1 ? sets[i] : 0;
    }
    for (Neighbour neighbour : neighbours) {
      long confined = open;
      for (int i = 0; i < unit.length; i++) {
        confined &= ((neighbour.shared >> i) & 1) == 0 ? ~sets[i] : -1;
      }
      for (int i = 0; i < neighbour.rest.length && confined != 0; i++) {
        if (!domains.restrict(neighbour.rest[i], ~confined)) {
          return false;
        }
      }
    }
    return true;
  }
}
