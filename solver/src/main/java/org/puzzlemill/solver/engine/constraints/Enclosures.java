package org.puzzlemill.solver.engine.constraints;

import java.util.Arrays;
import org.puzzlemill.solver.engine.lattice.Lattice;
import org.puzzlemill.solver.engine.model.Constraint;
import org.puzzlemill.solver.engine.model.Domains;
import org.puzzlemill.solver.engine.model.Explained;
import org.puzzlemill.solver.engine.model.Model;
import org.puzzlemill.solver.engine.model.Wiring;
import org.puzzlemill.solver.engine.sat.Clauses;

/**
 * The cells of a board that are in hang together. It concludes what {@link Connected} does, but
 * works only where something has changed.
 *
 * <p>The cells that are out form walls, which are joined by corners too. The outside is a wall. A
 * cell that touches one wall in two places is a gate between two parts of the board. If both parts
 * have a cell that is in, the gate is in. A part without one is a pocket: its cells need the gate.
 */
final class Enclosures implements Constraint, Explained {
  private static final int NONE = Lattice.NONE;

  private final Connected whole;
  private final int[] literals;
  private final int outside;

  /** For each cell in turn, the eight around it, clockwise from the one above. */
  private final int[] rings;

  /** By variable. */
  private final int[] cells;

  Enclosures(Lattice lattice, Graph graph) {
    whole = new Connected(graph, Priority.ONCE);
    literals = graph.literals;
    outside = literals.length;
    rings = new int[8 * outside];
    cells = new int[Arrays.stream(literals).map(Math::abs).max().orElse(0) + 1];
    for (int cell = 0; cell < outside; cell++) {
      int[] ring = lattice.ring(cell);
      for (int at = 0; at < 8; at++) {
        rings[8 * cell + at] = ring[at] == NONE ? outside : ring[at];
      }
      cells[Math.abs(literals[cell])] = cell;
    }
  }

  @Override
  public void stateOn(Model model) {
    model.addPropagator(this);
    model.addCostlyClauses(whole::encode);
  }

  @Override
  public void wire(Wiring wiring) {
    wiring.listen(new Walls(wiring), Clauses.bothWays(literals));
  }

  /**
   * Of two walls that meet, the shorter takes the other's name, and only the cells around it can
   * become gates.
   */
  private final class Walls implements Wiring.Listener {
    // Trailed, by cell: its wall, the next cell on a circuit through that wall, and its gate. By
    // wall: its length.
    private final int walls;
    private final int circuits;
    private final int gates;
    private final int lengths;

    /**
     * Trailed: 1 once a cell is known to be in, and before that -1 if the board has fallen apart.
     */
    private final int isInhabited;

    /**
     * The working memory of a search: the cells that it reached, and by cell the number of the last
     * search that did.
     */
    private final int[] reached = new int[outside];

    private final int[] marks = new int[outside + 1];
    private int search;

    /** The parts around a cell: a neighbour in each, and the wall that follows it. */
    private final int[] parts = new int[4];

    private final int[] partitions = new int[4];

    Walls(Wiring wiring) {
      int[] none = new int[outside + 1];
      Arrays.fill(none, NONE);
      gates = wiring.newTrailed(none);
      none[outside] = outside;
      walls = wiring.newTrailed(none);
      circuits = wiring.newTrailed(none);
      lengths = wiring.newTrailed(none);
      isInhabited = wiring.newTrailed(0);
    }

    @Override
    public boolean hear(Domains domains, int literal) {
      int cell = cells[Math.abs(literal)];
      if (literal != literals[cell]) {
        return partAt(cell, domains) && build(cell, domains);
      }
      int before = domains.trailed(isInhabited);
      if (before != 1) {
        domains.setTrailed(isInhabited, 1);
      }
      int gate = domains.trailed(gates + cell);
      return before < 0
          ? whole.prune(domains)
          : gate == NONE || domains.require(literals[gate], whole);
    }

    private boolean build(int cell, Domains domains) {
      int longest = cell;
      int most = 0;
      for (int at = 8 * cell; at < 8 * cell + 8; at++) {
        int wall = domains.trailed(walls + rings[at]);
        if (wall != NONE && domains.trailed(lengths + wall) > most) {
          longest = wall;
          most = domains.trailed(lengths + wall);
        }
      }
      domains.setTrailed(circuits + cell, cell);
      domains.setTrailed(lengths + cell, 1);
      boolean isPossible = join(cell, longest, domains);
      for (int at = 8 * cell; at < 8 * cell + 8 && isPossible; at++) {
        int wall = domains.trailed(walls + rings[at]);
        isPossible = wall == NONE || wall == longest || join(wall, longest, domains);
      }
      return isPossible;
    }

    private boolean join(int shorter, int longer, Domains domains) {
      int cell = shorter;
      do {
        domains.setTrailed(walls + cell, longer);
        cell = domains.trailed(circuits + cell);
      } while (cell != shorter);
      if (shorter == longer) {
        return true;
      }
      do {
        for (int at = 8 * cell; at < 8 * cell + 8; at++) {
          if (rings[at] != outside
              && domains.isOpen(literals[rings[at]])
              && !partAt(rings[at], domains)) {
            return false;
          }
        }
        cell = domains.trailed(circuits + cell);
      } while (cell != shorter);
      domains.meter().spend(4L * domains.trailed(lengths + shorter));
      domains.setTrailed(
          lengths + longer, domains.trailed(lengths + longer) + domains.trailed(lengths + shorter));
      int next = domains.trailed(circuits + shorter);
      domains.setTrailed(circuits + shorter, domains.trailed(circuits + longer));
      domains.setTrailed(circuits + longer, next);
      return true;
    }

    /** Draws the conclusions if a cell that is open, or has just gone out, is a gate. */
    private boolean partAt(int cell, Domains domains) {
      int count = 0;
      boolean isGate = false;
      for (int at = 0; at < 8; at += 2) {
        int corner = domains.trailed(walls + rings[8 * cell + at + 1]);
        int wall =
            corner != NONE ? corner : domains.trailed(walls + rings[8 * cell + (at + 2) % 8]);
        if (wall != NONE && domains.trailed(walls + rings[8 * cell + at]) == NONE) {
          for (int earlier = 0; earlier < count; earlier++) {
            isGate |= partitions[earlier] == wall;
          }
          parts[count] = rings[8 * cell + at];
          partitions[count++] = wall;
        }
      }
      if (isGate && domains.trailed(isInhabited) != 1) {
        domains.setTrailed(isInhabited, -1);
        return true;
      }
      return !isGate || settle(cell, count, domains);
    }

    private boolean settle(int gate, int count, Domains domains) {
      int inhabited = 0;
      for (int part = 0; part < count; part++) {
        int size = explore(parts[part], gate, domains);
        inhabited |= size < 0 ? 1 << part : 0;
        for (int at = 0; at < size; at++) {
          int former = domains.trailed(gates + reached[at]);
          if (!domains.isOpen(literals[gate])) {
            domains.require(-literals[reached[at]], whole);
          } else if (former == NONE || marks[former] != search) {
            domains.setTrailed(gates + reached[at], gate);
          }
        }
      }
      for (int last = 1; last < count; last++) {
        for (int first = 0; first < last; first++) {
          int between = (2 << last) - (2 << first);
          if (partitions[first] == partitions[last]
              && (inhabited & between) != 0
              && (inhabited & ~between) != 0) {
            return domains.require(literals[gate], whole);
          }
        }
      }
      return true;
    }

    /** Returns how many cells a pocket has, or -1 as soon as a cell is in. */
    private int explore(int first, int gate, Domains domains) {
      marks[gate] = ++search;
      marks[first] = search;
      reached[0] = first;
      int size = 1;
      for (int done = 0; done < size; done++) {
        if (domains.holds(literals[reached[done]])) {
          domains.meter().spend(done);
          return -1;
        }
        for (int at = 8 * reached[done], end = at + 8; at < end; at += 2) {
          if (marks[rings[at]] != search && domains.trailed(walls + rings[at]) == NONE) {
            marks[rings[at]] = search;
            reached[size++] = rings[at];
          }
        }
      }
      domains.meter().spend(size);
      return size;
    }
  }
}
