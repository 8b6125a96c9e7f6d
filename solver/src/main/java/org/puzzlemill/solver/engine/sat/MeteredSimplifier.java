package org.puzzlemill.solver.engine.sat;

import org.puzzlemill.solver.engine.limits.Meter;
import org.sat4j.core.VecInt;
import org.sat4j.minisat.core.ISimplifier;
import org.sat4j.specs.IVecInt;

/**
 * Lets Sat4j shorten a learnt clause one literal at a time. For each literal it may walk all the
 * reasons on the trail, and it calls no listener meanwhile. What it has marked as seen stays so
 * between calls, which is why the clause comes out as it would from one.
 */
final class MeteredSimplifier implements ISimplifier {
  private static final long serialVersionUID = 1;

  private final ISimplifier simplifier;
  private final transient Meter meter;
  private final IVecInt pair = new VecInt(2);

  MeteredSimplifier(ISimplifier simplifier, Meter meter) {
    this.simplifier = simplifier;
    this.meter = meter;
  }

  /** The first literal is the one that the clause asserts, and always stays. */
  @Override
  public void simplify(IVecInt clause) {
    int kept = 1;
    for (int i = 1; i < clause.size(); i++) {
      meter.spend(Sat4j.WORK_OF_A_STEP);
      pair.clear();
      simplifier.simplify(pair.push(clause.get(0)).push(clause.get(i)));
      if (pair.size() == 2) {
        clause.moveTo(kept++, i);
      }
    }
    clause.shrinkTo(kept);
  }
}
