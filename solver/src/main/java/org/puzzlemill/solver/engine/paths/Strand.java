package org.puzzlemill.solver.engine.paths;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.List;
import org.puzzlemill.solver.core.Solution;
import org.puzzlemill.solver.engine.lattice.Lattice;

/** A path or a loop: its points and edges, each in the order of walking it. */
public record Strand(List<Integer> points, List<Integer> edges) {

  /** Splits used edges, of which no point has more than two, into their strands. */
  public static List<Strand> all(Lattice lattice, Solution used) {
    List<Strand> strands = new ArrayList<>();
    boolean[] walked = new boolean[lattice.edges()];
    // Paths come first, so that each is walked from one of its ends.
    for (int degree = 1; degree <= 2; degree++) {
      for (int point = 0; point < lattice.points(); point++) {
        if (countOpen(lattice.edgesAt(point), used, walked) == degree) {
          strands.add(walk(lattice, used, walked, point));
        }
      }
    }
    return strands;
  }

  private static int countOpen(int[] edges, Solution used, boolean[] walked) {
    int count = 0;
    for (int edge : edges) {
      count += used.isTrue(edge) && !walked[edge] ? 1 : 0;
    }
    return count;
  }

  private static Strand walk(Lattice lattice, Solution used, boolean[] walked, int from) {
    Strand strand = new Strand(new ArrayList<>(List.of(from)), new ArrayList<>());
    for (int step = 0; step < strand.points.size(); step++) {
      int point = strand.points.get(step);
      for (int edge : lattice.edgesAt(point)) {
        if (used.isTrue(edge) && !walked[edge]) {
          walked[edge] = true;
          strand.edges.add(edge);
          strand.points.add(lattice.across(edge, point));
          break;
        }
      }
    }
    return strand;
  }

  /** A loop's first point is also its last. */
  public boolean isLoop() {
    return points.get(0).equals(points.get(edges.size()));
  }

  /** The edges between the strand's points and all others. */
  public int[] exits(Lattice lattice) {
    BitSet own = new BitSet();
    points.forEach(own::set);
    return own.stream()
        .flatMap(
            point ->
                Arrays.stream(lattice.edgesAt(point))
                    .filter(edge -> !own.get(lattice.across(edge, point))))
        .toArray();
  }

  /** The answer that uses these strands and nothing else. */
  public static Solution toSolution(Lattice lattice, List<Strand> strands) {
    byte[] used = new byte[lattice.edges()];
    strands.forEach(strand -> strand.edges.forEach(edge -> used[edge] = 1));
    return new Solution(used);
  }
}
