package org.puzzlemill.solver.engine.paths;

import static java.util.Objects.requireNonNull;

import java.util.ArrayDeque;
import java.util.BitSet;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Queue;
import java.util.Set;
import org.puzzlemill.solver.core.Solution;
import org.puzzlemill.solver.engine.lattice.Lattice;

/** Looks for another way for one path, through empty cells or none, while the other paths stay. */
final class Detours {
  private final Lattice lattice;
  private final Solution solution;
  private final List<Strand> paths;
  private final BitSet occupied = new BitSet();

  Detours(Lattice lattice, Solution solution) {
    this.lattice = lattice;
    this.solution = solution;
    paths = Strand.all(lattice, solution);
    paths.forEach(path -> path.points().forEach(occupied::set));
  }

  Optional<Solution> find() {
    for (Strand path : paths) {
      Map<Integer, Integer> places = new HashMap<>();
      path.points().forEach(cell -> places.put(cell, places.size()));
      // An empty region that led nowhere from one cell of the path borders no other.
      Map<Integer, Integer> enteredBy = new HashMap<>();
      for (int cell : path.points()) {
        Optional<Solution> other = leave(path, cell, places, enteredBy);
        if (other.isPresent()) {
          return other;
        }
      }
    }
    return Optional.empty();
  }

  /** Floods the empty cells next to one cell of a path, until the path is met again. */
  private Optional<Solution> leave(
      Strand path, int from, Map<Integer, Integer> places, Map<Integer, Integer> enteredBy) {
    Queue<Integer> flood = new ArrayDeque<>(List.of(from));
    while (!flood.isEmpty()) {
      int cell = flood.remove();
      for (int link : lattice.edgesAt(cell)) {
        int next = lattice.across(link, cell);
        if (!solution.isTrue(link) && next != from && places.containsKey(next)) {
          Set<Integer> changed =
              new HashSet<>(
                  path.edges().subList(requireNonNull(places.get(from)), places.get(next)));
          changed.add(link);
          for (int back = cell; back != from; back = lattice.across(enteredBy.get(back), back)) {
            changed.add(requireNonNull(enteredBy.get(back)));
          }
          return Optional.of(
              Solution.ofTruths(
                  solution.size(), any -> solution.isTrue(any) != changed.contains(any)));
        }
        if (!occupied.get(next) && enteredBy.putIfAbsent(next, link) == null) {
          flood.add(next);
        }
      }
    }
    return Optional.empty();
  }
}
