package org.puzzlemill.solver.engine.model;

/** A rule that can be stated on a model. */
public interface Constraint {
  void stateOn(Model model);
}
