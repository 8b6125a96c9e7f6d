package org.puzzlemill.solver.model;

import java.util.Arrays;

/**
 * The nodes of a graph that are there close no cycle. Two nodes may be neighbours twice, which is
 * one. The filter is exact: a node is out if two of its neighbours are in one tree.
 */
public final class Forest implements Explained, Explained.Reason {
  private static final int UNHEARD = -1;

  private final Graph graph;

  /** By variable. */
  private final int[] nodes;

  /** Each node is of its own variable. */
  public Forest(Graph graph) {
    this.graph = graph;
    nodes = new int[Arrays.stream(graph.literals).map(Math::abs).max().orElse(0) + 1];
    for (int node = 0; node < graph.size(); node++) {
      nodes[Math.abs(graph.literals[node])] = node;
    }
  }

  @Override
  public void wire(Wiring wiring) {
    wiring.listen(new Trees(wiring), graph.literals);
  }

  /**
   * Of two trees that meet, the smaller takes the other's name, and only its neighbours are at
   * risk.
   */
  private final class Trees implements Wiring.Listener {
    // Notes, by node: its tree, and the next node on a ring through that tree. By tree: its weight.
    private final int trees;
    private final int rings;
    private final int weights;

    Trees(Wiring wiring) {
      int[] none = new int[graph.size()];
      Arrays.fill(none, UNHEARD);
      trees = wiring.newNotes(none);
      rings = wiring.newNotes(none);
      weights = wiring.newNotes(none);
    }

    @Override
    public boolean hear(Domains domains, int literal) {
      int node = nodes[Math.abs(literal)];
      if (closesACycle(domains, node)) {
        return domains.require(-literal, Forest.this);
      }
      int heaviest = node;
      int weight = graph.first[node + 1] - graph.first[node];
      int total = weight;
      for (int at = graph.first[node]; at < graph.first[node + 1]; at++) {
        int tree = domains.note(trees + graph.neighbours[at]);
        int its = tree == UNHEARD ? 0 : domains.note(weights + tree);
        heaviest = its > weight ? tree : heaviest;
        weight = Math.max(weight, its);
        total += its;
      }
      domains.note(weights + heaviest, total);
      domains.note(rings + node, node);
      join(domains, node, heaviest);
      for (int at = graph.first[node]; at < graph.first[node + 1]; at++) {
        int tree = domains.note(trees + graph.neighbours[at]);
        if (tree != UNHEARD && tree != heaviest) {
          join(domains, tree, heaviest);
        }
      }
      return true;
    }

    private void join(Domains domains, int small, int large) {
      int node = small;
      do {
        domains.note(trees + node, large);
        for (int at = graph.first[node]; at < graph.first[node + 1]; at++) {
          int neighbour = graph.neighbours[at];
          if (domains.isOpen(graph.literals[neighbour]) && closesACycle(domains, neighbour)) {
            domains.require(-graph.literals[neighbour], Forest.this);
          }
        }
        node = domains.note(rings + node);
      } while (node != small);
      int next = domains.note(rings + small);
      domains.note(rings + small, domains.note(rings + large));
      domains.note(rings + large, next);
    }

    private boolean closesACycle(Domains domains, int node) {
      for (int at = graph.first[node] + 1; at < graph.first[node + 1]; at++) {
        int tree = domains.note(trees + graph.neighbours[at]);
        for (int other = graph.first[node]; other < at && tree != UNHEARD; other++) {
          if (domains.note(trees + graph.neighbours[other]) == tree) {
            return true;
          }
        }
      }
      return false;
    }
  }

  /** Blames a cycle through the node: a search from each neighbour goes on until two meet. */
  @Override
  public void explain(int concluded, Past past) {
    int start = nodes[Math.abs(concluded)];
    int[] parents = new int[graph.size()];
    int[] branches = new int[graph.size()];
    int[] queue = new int[graph.size()];
    queue[0] = start;
    for (int done = 0, size = 1; done < size; done++) {
      int node = queue[done];
      for (int at = graph.first[node]; at < graph.first[node + 1]; at++) {
        int next = graph.neighbours[at];
        int branch = node == start ? at + 1 : branches[node];
        if (next == start || branches[next] == branch || !past.holds(graph.literals[next])) {
          continue;
        }
        if (branches[next] != 0) {
          for (int end : new int[] {node, next}) {
            for (int on = end; on != start; on = parents[on]) {
              past.blame(graph.literals[on]);
            }
          }
          past.blame(graph.literals[start]);
          return;
        }
        branches[next] = branch;
        parents[next] = node;
        queue[size++] = next;
      }
    }
    throw new IllegalStateException("a forest's conclusion has no reason");
  }
}
