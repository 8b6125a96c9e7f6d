package org.puzzlemill.solver.engine.constraints;

import java.util.List;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import org.puzzlemill.solver.engine.model.Constraint;
import org.puzzlemill.solver.engine.model.Count;
import org.puzzlemill.solver.engine.model.Domains;
import org.puzzlemill.solver.engine.model.IntVar;
import org.puzzlemill.solver.engine.model.Model;
import org.puzzlemill.solver.engine.model.Propagator;
import org.puzzlemill.solver.engine.model.Wiring;
import org.puzzlemill.solver.engine.tables.Diagram;
import org.puzzlemill.solver.engine.tables.Table;

/**
 * Some integers of one range all differ. Each value has a factor that counts its places. For up to
 * 64 values a matching also removes every candidate that no assignment uses.
 */
public final class AllDifferent implements Constraint, Propagator {
  private static final Map<List<Integer>, Diagram> SUMS = new ConcurrentHashMap<>();
  private static final int MOST_SHARED_DIGITS = 9;

  private final IntVar[] numbers;

  /** There is one at least. */
  public AllDifferent(IntVar... numbers) {
    for (IntVar number : numbers) {
      if (number.least() != numbers[0].least() || number.size() != numbers[0].size()) {
        throw new IllegalArgumentException("all-different needs variables of one range");
      }
    }
    this.numbers = numbers;
  }

  @Override
  public void stateOn(Model model) {
    int values = numbers[0].size();
    for (int index = 0; index < values; index++) {
      int[] literals = new int[numbers.length];
      for (int i = 0; i < literals.length; i++) {
        literals[i] = numbers[i].firstLiteral() + index;
      }
      model.require(new Count(numbers.length == values ? 1 : 0, 1, literals));
    }
    if (values <= Long.SIZE) {
      model.addPropagator(this);
    }
  }

  @Override
  public void wire(Wiring wiring) {
    wiring.defer(this::prune, IntVar.lossesOf(numbers));
  }

  private boolean prune(Domains domains) {
    long[] before = new long[numbers[0].size()];
    domains.meter().spend((long) numbers.length * before.length);
    for (int i = 0; i < before.length; i++) {
      // Made-up variables that allow anything take the values that are left over.
      before[i] = i < numbers.length ? domains.candidates(numbers[i]) : -1L >>> -before.length;
    }
    long[] after = before.clone();
    if (numbers.length > after.length || !Matching.prune(after)) {
      return false;
    }
    for (int i = 0; i < numbers.length; i++) {
      if (after[i] != before[i] && !domains.restrict(numbers[i], after[i])) {
        return false;
      }
    }
    return true;
  }

  /** One table, by which they differ and have this sum. Their values run from 1 to 31 at most. */
  public Table withSum(long sum, Model model) {
    int highest = numbers[0].most();
    int total = (int) Math.max(0, Math.min(sum, (long) highest * highest + 1));
    boolean isShared = highest <= MOST_SHARED_DIGITS && numbers.length <= highest;
    return new Table(
        numbers,
        isShared
            ? SUMS.computeIfAbsent(
                List.of(numbers.length, highest, total), key -> sums(total, model))
            : sums(total, model));
  }

  /** A state has the sum so far in its low half, and the digits that are used in its high one. */
  private Diagram sums(int total, Model model) {
    int highest = numbers[0].most();
    return new Diagram(
        numbers,
        (state, place, digit) -> {
          long used = 1L << (31 + digit);
          int left = numbers.length - place - 1;
          int missing = total - (int) state - digit;
          boolean fits =
              2 * missing >= left * (left + 1) && 2 * missing <= left * (2 * highest - left + 1);
          return (state & used) == 0 && fits && numbers.length <= highest
              ? state + used + digit
              : Diagram.DEAD;
        },
        model);
  }
}
