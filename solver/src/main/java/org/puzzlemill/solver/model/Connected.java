package org.puzzlemill.solver.model;

import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.puzzlemill.solver.core.BadInputException;
import org.puzzlemill.solver.sat.Clauses;
import org.puzzlemill.solver.sat.OrderedInt;

/**
 * The nodes of a graph that are there hang together; there may be none. Its filter is not exact:
 * what cannot be reached is out, and an articulation point between two that are in is in. Its
 * weighted messages are uniform.
 */
public final class Connected implements Unweighted, Explained, Explained.Reason {
  /** The clauses grow with the square of the graph. */
  private static final int MAX_STATED_NODES = 1_000;

  private final Graph graph;
  private final Pace pace;
  private final Walk walk;
  private final int[] costs;

  public Connected(Graph graph, Pace pace) {
    this.graph = graph;
    this.pace = pace;
    walk = new Walk(graph);
    costs = new int[graph.size()];
  }

  @Override
  public void wire(Wiring wiring) {
    pace.wire(this::filter, graph, wiring);
  }

  private boolean filter(Domains domains) {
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

  /** Blames two nodes that are in, and a wall between them of which no node can be spared. */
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
    past.blame(graph.literals[one]);
    past.blame(graph.literals[other]);
    for (int node = 0; node < costs.length; node++) {
      if (walk.states[node] == Walk.OUT && costs[node] < Walk.FAR) {
        past.blame(-graph.literals[node]);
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
  @Override
  public void encodeTheRest(Clauses clauses) {
    if (graph.size() > MAX_STATED_NODES) {
      throw new BadInputException(
          "to connect "
              + graph.size()
              + " places is over the limit of 1,000 for self-contained DIMACS");
    }
    List<OrderedInt> heights =
        Stream.generate(() -> new OrderedInt(graph.size() + 1, clauses))
            .limit(graph.size())
            .toList();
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
