package org.puzzlemill.solver.engine.tables;

import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.atomic.AtomicReferenceArray;
import java.util.function.IntPredicate;
import java.util.stream.IntStream;
import org.puzzlemill.solver.engine.model.Clause;
import org.puzzlemill.solver.engine.model.Factor;
import org.puzzlemill.solver.engine.model.Messages;
import org.puzzlemill.solver.engine.model.Wiring;
import org.puzzlemill.solver.engine.sat.Clauses;

/**
 * The ways in which up to eight literals may hold together. It does not change, and is worth
 * keeping: its clauses are worked out once, for each choice of literals that are absent.
 */
public final class Relation {
  private final int size;
  private final IntPredicate allows;
  private final AtomicReferenceArray<Form> forms;

  /**
   * The relation on the literals that are present. Its clauses are all its prime implicates, so
   * unit propagation draws every conclusion. They count those literals from 1.
   */
  @SuppressWarnings("ArrayRecordComponent") // Never compared.
  private record Form(int[] tuples, int[][] clauses) {}

  /** A tuple has a bit for each literal that holds, with the first lowest. */
  public Relation(int size, IntPredicate allows) {
    this.size = size;
    this.allows = allows;
    forms = new AtomicReferenceArray<>(1 << size);
  }

  /** The factor. A 0 stands for a literal that is absent, and fails. Takes the array over. */
  public Factor on(int... literals) {
    int present = 0;
    for (int i = 0; i < size; i++) {
      present |= literals[i] == 0 ? 0 : 1 << i;
    }
    Form form = forms.get(present);
    if (form == null) {
      form = form(present);
      forms.set(present, form);
    }
    return new Applied(form, Clauses.present(literals));
  }

  private Form form(int present) {
    int count = Integer.bitCount(present);
    int[] tuples =
        IntStream.range(0, 1 << count)
            .filter(tuple -> allows.test(spread(tuple, present)))
            .toArray();
    List<int[]> clauses = new ArrayList<>();
    for (int chosen = 0; chosen < 1 << count; chosen++) {
      for (int values = chosen, next = 0; next >= 0; next = values - 1, values = next & chosen) {
        if (isLeastExcluded(tuples, chosen, values)) {
          clauses.add(excluding(chosen, values));
        }
      }
    }
    return new Form(tuples, clauses.toArray(int[][]::new));
  }

  /** Moves a tuple's bits to the places that are present. */
  private static int spread(int tuple, int present) {
    int spread = 0;
    for (int rest = present, i = 0; rest != 0; rest &= rest - 1, i++) {
      spread |= ((tuple >> i) & 1) * Integer.lowestOneBit(rest);
    }
    return spread;
  }

  /**
   * Whether no tuple has these values of the chosen literals, but one has all but any one of them.
   */
  private static boolean isLeastExcluded(int[] tuples, int chosen, int values) {
    int needed = 0;
    for (int tuple : tuples) {
      int wrong = (tuple ^ values) & chosen;
      if (wrong == 0) {
        return false;
      }
      needed |= Integer.bitCount(wrong) == 1 ? wrong : 0;
    }
    return needed == chosen;
  }

  private static int[] excluding(int chosen, int values) {
    return IntStream.range(0, Integer.SIZE)
        .filter(i -> ((chosen >> i) & 1) == 1)
        .map(i -> ((values >> i) & 1) == 1 ? -i - 1 : i + 1)
        .toArray();
  }

  @SuppressWarnings("ArrayRecordComponent") // Never compared.
  private record Applied(Form form, int[] scope) implements Factor {
    @Override
    public void wire(Wiring wiring) {
      int[] reused = new int[Wiring.SHORT];
      for (int[] clause : form.clauses) {
        if (clause.length <= Wiring.SHORT) {
          wiring.addFirst(clause.length, literalsOf(clause, reused));
        } else {
          new Clause(literalsOf(clause, new int[clause.length])).wire(wiring);
        }
      }
    }

    @Override
    public void encode(Clauses clauses) {
      for (int[] clause : form.clauses) {
        clauses.add(literalsOf(clause, new int[clause.length]));
      }
    }

    private int[] literalsOf(int[] clause, int[] literals) {
      for (int i = 0; i < clause.length; i++) {
        literals[i] = clause[i] < 0 ? -scope[-clause[i] - 1] : scope[clause[i] - 1];
      }
      return literals;
    }

    @Override
    public void send(Messages messages) {
      int[] places = new int[messages.size()];
      int known = 0;
      int values = 0;
      for (int i = 0, open = 0; i < scope.length; i++) {
        if (open < places.length && messages.literal(open) == scope[i]) {
          places[open++] = i;
        } else {
          known |= 1 << i;
          values |= messages.domains().holds(scope[i]) ? 1 << i : 0;
        }
      }
      for (int open = 0; open < places.length; open++) {
        double[] sent = new double[2];
        for (int tuple : form.tuples) {
          double weight = (tuple & known) == values ? 1 : 0;
          for (int other = 0; other < places.length && weight > 0; other++) {
            double odds = messages.odds(other);
            weight *=
                other == open
                    ? 1
                    : (((tuple >> places[other]) & 1) == 1 ? odds : 1) / Math.max(1, odds);
          }
          int value = (tuple >> places[open]) & 1;
          sent[value] = messages.join(sent[value], weight);
        }
        messages.putSoftened(open, sent[0], sent[1]);
      }
    }
  }
}
