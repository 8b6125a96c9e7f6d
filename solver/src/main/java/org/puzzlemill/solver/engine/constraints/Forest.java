package org.puzzlemill.solver.engine.constraints;

import java.util.Arrays;
import java.util.List;
import java.util.function.IntFunction;
import org.puzzlemill.solver.engine.expressions.BoolGrid;
import org.puzzlemill.solver.engine.expressions.Bools;
import org.puzzlemill.solver.engine.expressions.Edges;
import org.puzzlemill.solver.engine.model.Constraint;
import org.puzzlemill.solver.engine.model.Domains;
import org.puzzlemill.solver.engine.model.Explained;
import org.puzzlemill.solver.engine.model.Model;
import org.puzzlemill.solver.engine.model.Wiring;
import org.puzzlemill.solver.engine.sat.Clauses;
import org.puzzlemill.solver.engine.sat.OrderedInt;

/**
 * The nodes of a graph that are there close no cycle. Two nodes may be neighbours twice, which is a
 * cycle. The propagator is exact: a node is out if two of its neighbours are in one tree. It has no
 * weighted messages.
 */
public final class Forest implements Constraint, Explained, Explained.Reason {
  private static final int UNHEARD = -1;

  private final Graph graph;

  /** By variable. */
  private final int[] nodes;

  /** Each node is of its own variable. */
  Forest(Graph graph) {
    this.graph = graph;
    nodes = new int[Arrays.stream(graph.literals).map(Math::abs).max().orElse(0) + 1];
    for (int node = 0; node < graph.size(); node++) {
      nodes[Math.abs(graph.literals[node])] = node;
    }
  }

  /** The cells for which a statement holds close no cycle by their sides. */
  public static Constraint cells(BoolGrid cells) {
    return model -> model.require(new Forest(Graph.of(cells, model)));
  }

  /**
   * The links that hold close no cycle among some points. A link joins the two points that {@code
   * ends} gives.
   */
  public static Constraint links(int points, Bools links, IntFunction<int[]> ends) {
    return model -> {
      int[] literals = links.distinctLiteralsOn(model);
      int[] always = model.newVariables(points);
      Arrays.stream(always).forEach(model::add);
      model.require(new Forest(Graph.ofLinks(literals, always, ends)));
    };
  }

  /** The edges that hold close no cycle. */
  public static Constraint edges(Edges edges) {
    return model -> {
      int[] points = model.newVariables(edges.lattice().points());
      Arrays.stream(points).forEach(model::add);
      model.addPropagator(new Forest(Graph.of(edges, points)));
      model.addCostlyClauses(clauses -> LoopClauses.none(edges, clauses));
    };
  }

  @Override
  public void stateOn(Model model) {
    model.addPropagator(this);
    model.addCostlyClauses(this::encode);
  }

  /**
   * Of two neighbours that are there, one is the other's parent and has a lower height. No node has
   * two parents.
   */
  private void encode(Clauses clauses) {
    List<OrderedInt> heights = graph.heights(clauses);
    int[] isParent = clauses.newVariables(graph.first[graph.size()]);
    for (int node = 0; node < graph.size(); node++) {
      clauses.atMostOne(Arrays.copyOfRange(isParent, graph.first[node], graph.first[node + 1]));
      for (int at = graph.first[node]; at < graph.first[node + 1]; at++) {
        int other = graph.neighbours[at];
        int back = graph.first[other];
        while (graph.neighbours[back] != node) {
          back++;
        }
        if (Arrays.stream(graph.neighbours, graph.first[node], at)
            .anyMatch(earlier -> earlier == other)) {
          clauses.add(-graph.literals[node], -graph.literals[other]);
        }
        heights.get(other).isBelow(heights.get(node), isParent[at]);
        clauses.add(-graph.literals[node], -graph.literals[other], isParent[at], isParent[back]);
      }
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
    // Trailed, by node: its tree, and the next node on a ring through that tree. By tree: its
    // weight.
    private final int trees;
    private final int rings;
    private final int weights;

    Trees(Wiring wiring) {
      int[] none = new int[graph.size()];
      Arrays.fill(none, UNHEARD);
      trees = wiring.newTrailed(none);
      rings = wiring.newTrailed(none);
      weights = wiring.newTrailed(none);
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
        int tree = domains.trailed(trees + graph.neighbours[at]);
        int its = tree == UNHEARD ? 0 : domains.trailed(weights + tree);
        heaviest = its > weight ? tree : heaviest;
        weight = Math.max(weight, its);
        total += its;
      }
      domains.setTrailed(weights + heaviest, total);
      domains.setTrailed(rings + node, node);
      join(domains, node, heaviest);
      for (int at = graph.first[node]; at < graph.first[node + 1]; at++) {
        int tree = domains.trailed(trees + graph.neighbours[at]);
        if (tree != UNHEARD && tree != heaviest) {
          join(domains, tree, heaviest);
        }
      }
      return true;
    }

    private void join(Domains domains, int small, int large) {
      int node = small;
      do {
        domains.setTrailed(trees + node, large);
        for (int at = graph.first[node]; at < graph.first[node + 1]; at++) {
          int neighbour = graph.neighbours[at];
          if (domains.isOpen(graph.literals[neighbour]) && closesACycle(domains, neighbour)) {
            domains.require(-graph.literals[neighbour], Forest.this);
          }
        }
        node = domains.trailed(rings + node);
      } while (node != small);
      int next = domains.trailed(rings + small);
      domains.setTrailed(rings + small, domains.trailed(rings + large));
      domains.setTrailed(rings + large, next);
    }

    private boolean closesACycle(Domains domains, int node) {
      for (int at = graph.first[node] + 1; at < graph.first[node + 1]; at++) {
        int tree = domains.trailed(trees + graph.neighbours[at]);
        for (int other = graph.first[node]; other < at && tree != UNHEARD; other++) {
          if (domains.trailed(trees + graph.neighbours[other]) == tree) {
            return true;
          }
        }
      }
      return false;
    }
  }

  /** Names a cycle through the node: a search from each neighbour goes on until two meet. */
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
              past.because(graph.literals[on]);
            }
          }
          past.because(graph.literals[start]);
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
