package org.puzzlemill.solver.engine.sat;

import java.util.Optional;
import java.util.function.Supplier;

/**
 * Rules that propagate inside a SAT solver, in place of clauses. Literals are the solver's. A
 * reason is a set of literals that hold.
 */
public interface Theory {
  /** Takes the literals that follow, in the order in which they did. */
  interface Conclusions {
    /** The reason may be asked for as long as the literal has not been undone. */
    void add(int literal, Supplier<int[]> reason);
  }

  /** The variables from 1 up to this one must all get a value, even if no clause has them. */
  int variables();

  /** The literal has come to hold. */
  void hear(int literal);

  /**
   * Draws some conclusions from what it has heard; none only if there are none. Returns the reason
   * of a contradiction, after which only {@link #undo} may follow.
   */
  Optional<int[]> conclude(Conclusions conclusions);

  long mark();

  void undo(long mark);
}
