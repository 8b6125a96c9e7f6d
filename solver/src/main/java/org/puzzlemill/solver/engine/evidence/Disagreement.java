package org.puzzlemill.solver.engine.evidence;

/**
 * Unwinds a stage whose model has accepted an answer that the checker rejects. One of the two has a
 * defect.
 */
public final class Disagreement extends RuntimeException {
  private static final long serialVersionUID = 1;

  public Disagreement() {
    super(Setback.REJECTED.message());
  }
}
