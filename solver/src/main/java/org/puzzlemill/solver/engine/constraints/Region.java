package org.puzzlemill.solver.engine.constraints;

import java.util.Arrays;
import org.puzzlemill.solver.engine.expressions.BoolGrid;
import org.puzzlemill.solver.engine.model.Constraint;
import org.puzzlemill.solver.engine.model.Count;
import org.puzzlemill.solver.engine.model.Domains;
import org.puzzlemill.solver.engine.model.Explained;
import org.puzzlemill.solver.engine.model.Factor;
import org.puzzlemill.solver.engine.model.Messages;
import org.puzzlemill.solver.engine.model.Model;
import org.puzzlemill.solver.engine.model.Wiring;
import org.puzzlemill.solver.engine.sat.Clauses;

/**
 * The nodes of a graph that are there hang together, and have a given number. Its propagator is not
 * exact: a node is out if the way to it takes more nodes than are left, and in if the rest would be
 * too few or fall apart without it. Its weighted messages are those of the count.
 */
public final class Region implements Factor, Explained {
  private final Graph graph;
  private final int size;
  private final Priority priority;
  private final Count count;
  private final Walk walk;
  private final int[] costs;
  private final int[] costsBack;

  /** Each node is of its own variable, and the size is 1 at least. */
  Region(Graph graph, int size, Priority priority) {
    this.priority = priority;
    this.graph = graph;
    this.size = size;
    count = new Count(size, size, graph.literals);
    walk = new Walk(graph);
    costs = new int[graph.size()];
    costsBack = new int[graph.size()];
  }

  /** The cells for which a statement holds are one region of this size, which is 1 at least. */
  public static Constraint ofSize(BoolGrid cells, int size) {
    return model -> model.require(new Region(Graph.of(cells, model), size, Priority.WIDE));
  }

  /** The same within a room, whose cells are in rising order. */
  public static Constraint within(int[] room, BoolGrid cells, int size) {
    return model -> model.require(new Region(Graph.of(cells, room, model), size, Priority.EAGER));
  }

  @Override
  public void stateOn(Model model) {
    Factor.super.stateOn(model);
    model.addCostlyClauses(
        clauses -> {
          new Connected(graph, priority).encode(clauses);
          count.encode(clauses);
        });
  }

  @Override
  public int[] scope() {
    return count.scope();
  }

  @Override
  public void send(Messages messages) {
    count.send(messages);
  }

  @Override
  public void wire(Wiring wiring) {
    priority.wire(this::prune, graph, wiring);
  }

  private boolean prune(Domains domains) {
    walk.look(domains);
    if (walk.held == 0) {
      return Arrays.stream(graph.literals).anyMatch(domains::isOpen)
          || domains.require(
              Domains.NEVER,
              (concluded, past) ->
                  Arrays.stream(graph.literals).forEach(literal -> past.because(-literal)));
    }
    int root = walk.firstHeld();
    Reason reason = (concluded, past) -> explain(root, past);
    if (walk.held > size) {
      return domains.require(Domains.NEVER, reason);
    }
    walk.measure(root, size - walk.held, 0, true, costs);
    for (int node = 0; node < costs.length; node++) {
      if (costs[node] == Walk.FAR && walk.states[node] != Walk.OUT) {
        walk.states[node] = Walk.OUT;
        if (!domains.require(-graph.literals[node], reason)) {
          return false;
        }
      }
    }
    int spare = walk.descend(root) - size;
    for (int node = 0; node < costs.length && spare >= 0; node++) {
      if (walk.states[node] == Walk.OPEN && walk.lost[node] > spare) {
        domains.require(graph.literals[node], reason);
      }
    }
    return spare >= 0 || domains.require(Domains.NEVER, reason);
  }

  /** Of the faults that there are, it takes the one that needs the fewest nodes to be in. */
  private void explain(int root, Past past) {
    walk.look(past);
    if (explainDistance(root, size - 1, 1, past) || explainCramp(past)) {
      past.because(graph.literals[root]);
      return;
    }
    if (walk.held <= size && !explainDistance(root, size - walk.held, 0, past)) {
      throw new IllegalStateException("a region's conclusion has no reason");
    }
    for (int node = 0; node < costs.length; node++) {
      if (walk.states[node] == Walk.IN) {
        past.because(graph.literals[node]);
      }
    }
  }

  /** Names a node that is in but too far away, and those that bar a way short enough. */
  private boolean explainDistance(int root, int budget, int priceOfHeld, Past past) {
    walk.measure(root, budget, priceOfHeld, true, costs);
    for (int far = 0; far < costs.length; far++) {
      if (walk.states[far] == Walk.IN && costs[far] == Walk.FAR) {
        walk.measure(far, budget, priceOfHeld, false, costsBack);
        past.because(graph.literals[far]);
        // Both ways pay for the node at which they meet, and neither for the far one.
        for (int node = 0; node < costs.length; node++) {
          if (walk.states[node] == Walk.OUT
              && costs[node] + costsBack[node] - 1 + priceOfHeld <= budget) {
            past.because(-graph.literals[node]);
          }
        }
        return true;
      }
    }
    return false;
  }

  /** Names the wall around too few nodes. The plain distances have just been measured. */
  private boolean explainCramp(Past past) {
    int room = 0;
    for (int node = 0; node < costs.length; node++) {
      room += walk.states[node] != Walk.OUT && costs[node] < Walk.FAR ? 1 : 0;
    }
    for (int node = 0; node < costs.length && room < size; node++) {
      if (walk.states[node] == Walk.OUT && costs[node] < Walk.FAR) {
        past.because(-graph.literals[node]);
      }
    }
    return room < size;
  }

  /** Sat4j hears the propagator instead. */
  @Override
  public void encode(Clauses clauses) {}
}
