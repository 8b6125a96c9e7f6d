package org.puzzlemill.solver.engine.model;

import java.util.Arrays;
import org.puzzlemill.solver.engine.sat.Clauses;

/** So many of the literals hold at least, and so many at most. Each is of another variable. */
public final class Count implements Factor {
  private final int least;
  private final int most;
  private final int[] literals;

  /** Takes the array over. */
  public Count(int least, int most, int... literals) {
    this.least = least;
    this.most = most;
    this.literals = literals;
  }

  @Override
  public int[] scope() {
    return literals;
  }

  @Override
  public void wire(Wiring wiring) {
    if (literals.length <= Wiring.SHORT) {
      encode(wiring.asClauses());
    } else {
      limit(most, literals, wiring);
      limit(literals.length - least, Clauses.negated(literals), wiring);
    }
  }

  /**
   * A trailed number counts down how many more of the literals may hold. At 0 all that are open
   * fail.
   */
  private static void limit(int most, int[] literals, Wiring wiring) {
    if (most < 0) {
      wiring.addClause();
    } else if (most == 0) {
      Arrays.stream(literals).forEach(literal -> wiring.addClause(-literal));
    } else if (most < literals.length) {
      int room = wiring.newTrailed(most);
      wiring.listen(
          (domains, heard) -> {
            int left = domains.trailed(room) - 1;
            domains.setTrailed(room, left);
            for (int i = 0; left == 0 && i < literals.length; i++) {
              domains.require(-literals[i]);
            }
            return left >= 0;
          },
          literals);
    }
  }

  @Override
  public void send(Messages messages) {
    if (least == 1 && most == 1 && messages.truths() == 0 && !messages.isMax()) {
      messages.putExactlyOne();
    } else {
      PartialSums.send(messages, most + 1, count -> least <= count && count <= most);
    }
  }

  @Override
  public void encode(Clauses clauses) {
    clauses.between(least, most, literals);
  }
}
