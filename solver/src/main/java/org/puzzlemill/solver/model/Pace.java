package org.puzzlemill.solver.model;

import org.puzzlemill.solver.sat.Clauses;

/** When the filter of a graph runs. */
public enum Pace {
  /** After every change, as suits a small graph. */
  EAGER,
  /** After every change but a mere try, as suits a graph of the whole board. */
  WIDE,
  /** At the start of BP and of Sat4j, for a rule that other factors keep from then on. */
  ONCE;

  void wire(Wiring.Pass pass, Graph graph, Wiring wiring) {
    switch (this) {
      case EAGER -> wiring.defer(pass, Clauses.bothWays(graph.literals));
      case WIDE -> wiring.deferWide(pass, Clauses.bothWays(graph.literals));
      case ONCE -> wiring.deferWide(pass);
    }
  }
}
