package org.puzzlemill.solver.engine.constraints;

import java.util.Arrays;
import java.util.List;
import java.util.function.IntFunction;
import java.util.stream.Stream;
import org.puzzlemill.solver.core.BadInputException;
import org.puzzlemill.solver.engine.expressions.BoolGrid;
import org.puzzlemill.solver.engine.expressions.Edges;
import org.puzzlemill.solver.engine.lattice.Lattice;
import org.puzzlemill.solver.engine.model.Model;
import org.puzzlemill.solver.engine.sat.Clauses;
import org.puzzlemill.solver.engine.sat.OrderedInt;

/** Nodes that are each there if a literal holds, and which of them are neighbours. */
final class Graph {
  private static final int MAX_STATED_NODES = 1_000;

  final int[] literals;

  /** By node: where its neighbours start. At last, where they end. */
  final int[] first;

  final int[] neighbours;

  /** Each pair must be listed from both sides. Takes the array over. */
  public Graph(int[] literals, IntFunction<int[]> neighboursOf) {
    this.literals = literals;
    first = new int[literals.length + 1];
    int[] all = new int[4 * literals.length];
    for (int node = 0; node < literals.length; node++) {
      int[] own = neighboursOf.apply(node);
      first[node + 1] = first[node] + own.length;
      all = first[node + 1] <= all.length ? all : Arrays.copyOf(all, 2 * first[node + 1]);
      System.arraycopy(own, 0, all, first[node], own.length);
    }
    neighbours = all;
  }

  /** The cells for which a statement holds, with their sides between them. */
  static Graph of(BoolGrid cells, Model model) {
    return new Graph(cells.cells().distinctLiteralsOn(model), cells.lattice()::neighbours);
  }

  /** The same for the cells of a room, which are in rising order. */
  static Graph of(BoolGrid cells, int[] room, Model model) {
    return new Graph(
        cells.at(room).distinctLiteralsOn(model),
        node -> {
          int[] beside = cells.lattice().neighbours(room[node]);
          Arrays.setAll(
              beside, at -> Math.max(Lattice.NONE, Arrays.binarySearch(room, beside[at])));
          return Lattice.existing(beside);
        });
  }

  /**
   * The nodes are the links, and then the points. A link joins the two points that {@code ends}
   * gives.
   */
  static Graph ofLinks(int[] links, int[] points, IntFunction<int[]> ends) {
    int[][] neighbours = new int[links.length + points.length][0];
    for (int link = 0; link < links.length; link++) {
      neighbours[link] = ends.apply(link);
      for (int side = 0; side < 2; side++) {
        int point = neighbours[link][side] += links.length;
        neighbours[point] = Arrays.copyOf(neighbours[point], neighbours[point].length + 1);
        neighbours[point][neighbours[point].length - 1] = link;
      }
    }
    int[] literals = Arrays.copyOf(links, neighbours.length);
    System.arraycopy(points, 0, literals, links.length, points.length);
    return new Graph(literals, node -> neighbours[node]);
  }

  static Graph of(Edges edges, int[] points) {
    return ofLinks(
        edges.literals(),
        points,
        edge -> new int[] {edges.lattice().start(edge), edges.lattice().end(edge)});
  }

  /** A height for each node. Clauses that compare those grow with the square of the graph. */
  List<OrderedInt> heights(Clauses clauses) {
    if (size() > MAX_STATED_NODES) {
      throw new BadInputException(
          "to connect " + size() + " places is over the limit of 1,000 for self-contained DIMACS");
    }
    return Stream.generate(() -> new OrderedInt(size() + 1, clauses)).limit(size()).toList();
  }

  int size() {
    return literals.length;
  }
}
