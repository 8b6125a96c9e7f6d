package org.puzzlemill.solver.model;

import org.puzzlemill.solver.sat.Clauses;

/** A rule on a whole board, of which weighted BP hears nothing and few clauses can say anything. */
public interface Unweighted extends Factor {
  @Override
  default int[] scope() {
    return new int[0];
  }

  @Override
  default void send(Messages messages) {}

  @Override
  default void encode(Clauses clauses) {}
}
