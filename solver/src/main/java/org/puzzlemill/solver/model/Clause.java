package org.puzzlemill.solver.model;

import java.util.Arrays;
import java.util.Optional;
import org.puzzlemill.solver.sat.Clauses;

/** At least one of the literals holds. */
public final class Clause implements Factor {
  private static final int FEW = 8;

  private final int[] literals;

  /** Each is of another variable. */
  Clause(int[] literals) {
    this.literals = literals;
  }

  /** With each literal once; none if it always holds. Takes the array over. */
  static Optional<Clause> of(int[] literals) {
    if (literals.length <= FEW && !repeatsAVariable(literals)) {
      return Optional.of(new Clause(literals));
    }
    int[] codes = new int[literals.length];
    Arrays.setAll(codes, i -> Domains.code(literals[i]));
    Arrays.sort(codes);
    int count = 0;
    for (int i = 0, last = 0; i < codes.length; i++) {
      int code = codes[i];
      if (code == (last ^ 1)) {
        return Optional.empty();
      }
      if (code != last) {
        codes[count++] = Domains.literal(code);
      }
      last = code;
    }
    return Optional.of(new Clause(Arrays.copyOf(codes, count)));
  }

  private static boolean repeatsAVariable(int[] literals) {
    for (int i = 1; i < literals.length; i++) {
      for (int j = 0; j < i; j++) {
        if (Math.abs(literals[i]) == Math.abs(literals[j])) {
          return true;
        }
      }
    }
    return false;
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
