package org.puzzlemill.solver.engine.constraints;

import java.util.Arrays;
import java.util.List;
import java.util.function.IntFunction;
import java.util.stream.IntStream;
import org.puzzlemill.solver.engine.expressions.BoolGrid;
import org.puzzlemill.solver.engine.expressions.Bools;
import org.puzzlemill.solver.engine.lattice.Lattice;
import org.puzzlemill.solver.engine.model.Constraint;
import org.puzzlemill.solver.engine.model.Domains;
import org.puzzlemill.solver.engine.model.Explained;
import org.puzzlemill.solver.engine.model.Model;
import org.puzzlemill.solver.engine.model.Wiring;
import org.puzzlemill.solver.engine.sat.Clauses;
import org.puzzlemill.solver.engine.sat.OrderedInt;

/**
 * The nodes of a graph that are there hang together; there may be none. Its propagator is not
 * exact: what cannot be reached is out, and an articulation point between two that are in is in. It
 * has no weighted messages.
 */
public final class Connected implements Constraint, Explained, Explained.Reason {
  private final Graph graph;
  private final Priority priority;
  private final Walk walk;
  private final int[] costs;

  Connected(Graph graph, Priority priority) {
    this.graph = graph;
    this.priority = priority;
    walk = new Walk(graph);
    costs = new int[graph.size()];
  }

  /** The cells for which a statement holds hang together by their sides. */
  public static Constraint cells(BoolGrid cells) {
    return model -> model.require(new Enclosures(cells.lattice(), Graph.of(cells, model)));
  }

  /** The same within a room, whose cells are in rising order. */
  public static Constraint within(int[] room, BoolGrid cells) {
    return model -> model.require(new Connected(Graph.of(cells, room, model), Priority.EAGER));
  }

  /** The cells for which a statement holds all have a way to the rim. */
  public static Constraint toRim(BoolGrid cells) {
    Lattice lattice = cells.lattice();
    int outside = lattice.points();
    int[] rim =
        IntStream.range(0, outside).filter(cell -> lattice.neighbours(cell).length < 4).toArray();
    return model -> {
      int[] literals = Arrays.copyOf(cells.cells().distinctLiteralsOn(model), outside + 1);
      literals[outside] = model.truth();
      Graph graph =
          new Graph(
              literals,
              node -> {
                int[] beside = node == outside ? rim : lattice.neighbours(node);
                return node == outside || beside.length == 4
                    ? beside
                    : IntStream.concat(IntStream.of(beside), IntStream.of(outside)).toArray();
              });
      model.require(new Connected(graph, Priority.WIDE));
    };
  }

  /** The links that hold join all points. A link joins the two points that {@code ends} gives. */
  public static Constraint points(int points, Bools links, IntFunction<int[]> ends) {
    return model -> {
      int[] always = new int[points];
      Arrays.fill(always, model.truth());
      model.require(
          new Connected(
              Graph.ofLinks(links.distinctLiteralsOn(model), always, ends), Priority.WIDE));
    };
  }

  @Override
  public void stateOn(Model model) {
    model.addPropagator(this);
    model.addCostlyClauses(this::encode);
  }

  @Override
  public void wire(Wiring wiring) {
    priority.wire(this::prune, graph, wiring);
  }

  boolean prune(Domains domains) {
    walk.look(domains);
    if (walk.held == 0) {
      return true;
    }
    walk.descend(walk.firstHeld());
    for (int node = 0; node < graph.size(); node++) {
      if (walk.states[node] == Walk.IN && !walk.isReached(node)) {
        return domains.require(Domains.NEVER, this);
      }
    }
    for (int node = 0; node < graph.size(); node++) {
      if (walk.states[node] == Walk.OPEN
          && (!walk.isReached(node) || walk.lost[node] >= Walk.FAR)) {
        int literal = walk.isReached(node) ? graph.literals[node] : -graph.literals[node];
        if (!domains.require(literal, this)) {
          return false;
        }
      }
    }
    return true;
  }

  /** Names two nodes that are in, and a wall between them of which no node can be spared. */
  @Override
  public void explain(int concluded, Past past) {
    walk.look(past);
    Arrays.fill(costs, Walk.FAR);
    int one = earliestBeyond(past);
    walk.measure(one, Walk.FAR, 1, true, costs);
    int other = earliestBeyond(past);
    walk.measure(other, Walk.FAR, 1, true, costs);
    // Only the other's own wall stays. What the first can then reach of it separates the two.
    for (int node = 0; node < costs.length; node++) {
      walk.states[node] =
          walk.states[node] == Walk.OUT && costs[node] < Walk.FAR ? Walk.OUT : Walk.OPEN;
    }
    walk.measure(one, Walk.FAR, 1, true, costs);
    past.because(graph.literals[one]);
    past.because(graph.literals[other]);
    for (int node = 0; node < costs.length; node++) {
      if (walk.states[node] == Walk.OUT && costs[node] < Walk.FAR) {
        past.because(-graph.literals[node]);
      }
    }
  }

  /** Of the nodes that are in and were not reached, the one that has been so the longest. */
  private int earliestBeyond(Past past) {
    int best = -1;
    for (int node = 0; node < costs.length; node++) {
      if (walk.states[node] == Walk.IN
          && costs[node] == Walk.FAR
          && (best < 0 || past.since(graph.literals[node]) < past.since(graph.literals[best]))) {
        best = node;
      }
    }
    return best;
  }

  /** Every node has a height, and all but one that are there have a lower neighbour that is. */
  void encode(Clauses clauses) {
    List<OrderedInt> heights = graph.heights(clauses);
    for (int node = 0; node < graph.size(); node++) {
      int[] ways = clauses.newVariables(graph.first[node + 1] - graph.first[node]);
      for (int i = 0; i < ways.length; i++) {
        int neighbour = graph.neighbours[graph.first[node] + i];
        clauses.add(-ways[i], graph.literals[neighbour]);
        heights.get(neighbour).isBelowUnlessZero(heights.get(node), ways[i]);
      }
      clauses.add(
          IntStream.concat(
                  IntStream.of(-graph.literals[node], heights.get(node).isZero()),
                  IntStream.of(ways))
              .toArray());
    }
    clauses.atMostOne(heights.stream().mapToInt(OrderedInt::isZero).toArray());
  }
}
