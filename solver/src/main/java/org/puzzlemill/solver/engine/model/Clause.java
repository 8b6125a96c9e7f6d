package org.puzzlemill.solver.engine.model;

import org.puzzlemill.solver.engine.sat.Clauses;

/** At least one of the literals holds. */
public final class Clause implements Factor {

  private final int[] literals;

  /** Each is of another variable. */
  public Clause(int[] literals) {
    this.literals = literals;
  }

  @Override
  public int[] scope() {
    return literals;
  }

  @Override
  public void wire(Wiring wiring) {
    if (literals.length <= Wiring.SHORT) {
      wiring.addClause(literals);
    } else {
      new Count(1, literals.length, literals).wire(wiring);
    }
  }

  @Override
  public boolean isIdle(int truths, int open) {
    return truths > 0 || open == 0;
  }

  /**
   * A literal that holds is worth every assignment of the others, which is 1 on the scale used
   * here. One that fails is worth those in which one before it holds, or else one after it.
   */
  @Override
  public void send(Messages messages) {
    int size = messages.size();
    double[] someAfter = messages.scratch(size);
    double some = 0;
    for (int i = size - 1; i >= 0; i--) {
      someAfter[i] = some;
      double odds = messages.odds(i);
      some = messages.join(odds, some) / messages.join(odds, 1);
    }
    some = 0;
    double none = 1;
    for (int i = 0; i < size; i++) {
      double odds = messages.odds(i);
      messages.putSoftened(i, messages.join(some, none * someAfter[i]), 1);
      none /= messages.join(odds, 1);
      some = messages.join(some, none * odds);
    }
  }

  @Override
  public void encode(Clauses clauses) {
    clauses.add(literals);
  }
}
