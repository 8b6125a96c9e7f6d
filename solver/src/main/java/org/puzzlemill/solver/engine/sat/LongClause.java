package org.puzzlemill.solver.engine.sat;

import org.sat4j.minisat.constraints.cnf.WLClause;
import org.sat4j.minisat.core.ILits;
import org.sat4j.specs.IVecInt;
import org.sat4j.specs.MandatoryLiteralListener;
import org.sat4j.specs.UnitPropagationListener;

/**
 * A clause for Sat4j that looks for its next watch from where it found the last, after Gent.
 * Sat4j's own start at the front each time, so n literals that fail in turn cost n² steps; and the
 * clause that forbids a solution has a literal for every variable.
 *
 * <p>Literals are in Sat4j's code. The first two are watched, and a forced one stands first.
 */
final class LongClause extends WLClause {
  /** No board has so long a clause, so boards get the very solutions that Sat4j alone finds. */
  static final int SHORTEST = 1 << 15;

  private static final long serialVersionUID = 1;
  private static final int WATCHES = 2;

  private int place = WATCHES;

  /** Three literals at least, all different and none false. */
  LongClause(IVecInt literals, ILits vocabulary) {
    super(literals, vocabulary);
  }

  @Override
  public void register() {
    voc.watch(lits[0] ^ 1, this);
    voc.watch(lits[1] ^ 1, this);
  }

  /** Sat4j has taken the watch off. Returns false on a conflict. */
  @Override
  public boolean propagate(UnitPropagationListener solver, int nowTrue) {
    int failed = nowTrue ^ 1;
    int other = lits[0] == failed ? lits[1] : lits[0];
    boolean moves = !voc.isSatisfied(other) && findWatch();
    lits[0] = other;
    lits[1] = moves ? lits[place] : failed;
    if (moves) {
      lits[place] = failed;
    }
    voc.watch(lits[1] ^ 1, this);
    return moves || solver.enqueue(other, this);
  }

  /** Goes round once at most, and stops at a literal that is not false. */
  private boolean findWatch() {
    for (int left = lits.length - WATCHES; left > 0; left--) {
      place = place + 1 == lits.length ? WATCHES : place + 1;
      if (!voc.isFalsified(lits[place])) {
        return true;
      }
    }
    return false;
  }

  @Override
  public boolean learnt() {
    return false;
  }

  @Override
  public void setLearnt() {}

  @Override
  public void incActivity(double increment) {}

  @Override
  @SuppressWarnings("deprecation") // Abstract all the same.
  public void forwardActivity(double increment) {}

  @Override
  public boolean propagatePI(MandatoryLiteralListener listener, int nowTrue) {
    throw new UnsupportedOperationException("prime implicants");
  }
}
