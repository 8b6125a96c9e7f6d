package org.puzzlemill.solver.engine.model;

import org.puzzlemill.solver.engine.sat.Clauses;

/** One rule over some literals, in the forms that Boolean BP, weighted BP and SAT solvers take. */
public interface Factor extends Propagator, Constraint {
  /** The literals to which it sends weighted messages, each of another variable. Not a copy. */
  int[] scope();

  /**
   * Whether its messages are uniform, given how many of its literals hold and how many are open.
   */
  default boolean isIdle(int truths, int open) {
    return open == 0;
  }

  /** Sends each open literal the weight of the ways in which the others meet the rule. */
  void send(Messages messages);

  /** Writes the rule as clauses. */
  void encode(Clauses clauses);

  @Override
  default void stateOn(Model model) {
    model.addFactor(this);
  }
}
