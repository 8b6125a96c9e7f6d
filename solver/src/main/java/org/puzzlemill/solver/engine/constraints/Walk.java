package org.puzzlemill.solver.engine.constraints;

import java.util.Arrays;
import org.puzzlemill.solver.engine.model.Domains;
import org.puzzlemill.solver.engine.model.Explained;

/**
 * The working memory of a propagator on a {@link Graph}: what is known of each node, and two
 * searches.
 */
final class Walk {
  static final byte OUT = 0;
  static final byte OPEN = 1;
  static final byte IN = 2;
  static final int FAR = Integer.MAX_VALUE / 4;

  private final Graph graph;
  final byte[] states;

  /** How many nodes are in. */
  int held;

  // By node, for the search in depth: when it was reached, and the earliest that its subtree has
  // a neighbour at; the subtree's nodes, and those of them that are in.
  private final int[] order;
  private final int[] low;
  private final int[] nodesBelow;
  private final int[] heldBelow;
  private final int[] cursor;
  private final int[] stack;

  /** By node: how many are lost with it. That is {@link #FAR} or more if one of them is in. */
  final int[] lost;

  Walk(Graph graph) {
    this.graph = graph;
    states = new byte[graph.size()];
    order = new int[graph.size()];
    low = order.clone();
    nodesBelow = order.clone();
    heldBelow = order.clone();
    cursor = order.clone();
    stack = order.clone();
    lost = order.clone();
  }

  void look(Domains domains) {
    domains.meter().spend(4L * states.length);
    held = 0;
    for (int node = 0; node < states.length; node++) {
      states[node] = domains.state(graph.literals[node]);
      held += states[node] >> 1;
    }
  }

  void look(Explained.Past past) {
    held = 0;
    for (int node = 0; node < states.length; node++) {
      int literal = graph.literals[node];
      states[node] = past.holds(-literal) ? OUT : past.holds(literal) ? IN : OPEN;
      held += states[node] >> 1;
    }
  }

  /** For a graph of which some node is in. */
  int firstHeld() {
    int node = 0;
    while (states[node] != IN) {
      node++;
    }
    return node;
  }

  /**
   * Tarjan's search for articulation points, among the nodes that are not out. Returns how many it
   * reached. A subtree none of whose nodes has a neighbour above its parent is lost with that one.
   */
  int descend(int root) {
    int[] first = graph.first;
    int[] neighbours = graph.neighbours;
    for (int node = 0; node < states.length; node++) {
      order[node] = states[node] == OUT ? FAR : 0;
    }
    int reached = 0;
    enter(root, ++reached);
    for (int depth = 0, node = root; ; ) {
      int at = cursor[node];
      int earliest = low[node];
      int end = first[node + 1];
      for (; at < end && order[neighbours[at]] != 0; at++) {
        earliest = Math.min(earliest, order[neighbours[at]]);
      }
      low[node] = earliest;
      if (at < end) {
        cursor[node] = at + 1;
        stack[depth++] = node;
        node = neighbours[at];
        enter(node, ++reached);
      } else if (depth == 0) {
        return reached;
      } else {
        int parent = stack[--depth];
        leave(node, parent);
        node = parent;
      }
    }
  }

  private void enter(int node, int time) {
    order[node] = time;
    low[node] = time;
    nodesBelow[node] = 1;
    heldBelow[node] = states[node] >> 1;
    lost[node] = 1;
    cursor[node] = graph.first[node];
  }

  private void leave(int node, int parent) {
    low[parent] = Math.min(low[parent], low[node]);
    nodesBelow[parent] += nodesBelow[node];
    heldBelow[parent] += heldBelow[node];
    if (low[node] >= order[parent]) {
      lost[parent] = heldBelow[node] > 0 ? FAR : lost[parent] + nodesBelow[node];
    }
  }

  /** After {@link #descend}, for a node that is not out. */
  boolean isReached(int node) {
    return order[node] != 0;
  }

  /**
   * Finds what the cheapest way from a node to each other costs, up to a budget; beyond it, {@link
   * #FAR}. A node that is out is reached, but only passed if there are no walls.
   *
   * @param priceOfHeld of entering a node that is in: 0 or 1. Every other costs 1.
   */
  void measure(int start, int budget, int priceOfHeld, boolean hasWalls, int[] costs) {
    Arrays.fill(costs, FAR);
    costs[start] = 0;
    int[] layer = stack;
    int[] later = cursor;
    layer[0] = start;
    for (int cost = 0, size = 1; size > 0; cost++) {
      int laterSize = 0;
      for (int i = 0; i < size; i++) {
        for (int at = graph.first[layer[i]], end = graph.first[layer[i] + 1]; at < end; at++) {
          int next = graph.neighbours[at];
          if (costs[next] != FAR) {
            continue;
          }
          if (priceOfHeld == 0 && states[next] == IN) {
            costs[next] = cost;
            layer[size++] = next;
          } else if (cost < budget) {
            costs[next] = cost + 1;
            later[laterSize] = next;
            laterSize += hasWalls && states[next] == OUT ? 0 : 1;
          }
        }
      }
      int[] done = layer;
      layer = later;
      later = done;
      size = laterSize;
    }
  }
}
