package org.puzzlemill.solver.engine.constraints;

import org.puzzlemill.solver.engine.model.Wiring;
import org.puzzlemill.solver.engine.sat.Clauses;

/** When the propagator of a graph runs. */
enum Priority {
  /** After every change, as suits a small graph. */
  EAGER,
  /** After every change but one made while probing, as suits a graph of the whole board. */
  WIDE,
  /** At the start of BP and of Sat4j, for a rule that other factors keep from then on. */
  ONCE;

  void wire(Wiring.Pruner pruner, Graph graph, Wiring wiring) {
    switch (this) {
      case EAGER -> wiring.defer(pruner, Clauses.bothWays(graph.literals));
      case WIDE -> wiring.deferWide(pruner, Clauses.bothWays(graph.literals));
      case ONCE -> wiring.deferWide(pruner);
    }
  }
}
