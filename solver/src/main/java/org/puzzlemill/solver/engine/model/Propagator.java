package org.puzzlemill.solver.engine.model;

/** What takes part in Boolean BP. It removes values, and only those that no solution has. */
public interface Propagator {
  /** Says when it wants to be heard. All that changes is kept in the {@link Domains}. */
  void wire(Wiring wiring);
}
