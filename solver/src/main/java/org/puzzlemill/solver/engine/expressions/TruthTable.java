package org.puzzlemill.solver.engine.expressions;

import java.util.Arrays;
import java.util.BitSet;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.ConcurrentHashMap;
import org.puzzlemill.solver.engine.model.Constraint;
import org.puzzlemill.solver.engine.model.Factor;
import org.puzzlemill.solver.engine.model.Model;
import org.puzzlemill.solver.engine.tables.Relation;

/**
 * Turns an expression on up to eight variables into one {@link Relation}, which propagates exactly.
 * Expressions of one shape share their relation.
 */
final class TruthTable {
  private static final int MOST_VARIABLES = 8;
  private static final int MOST_KEPT = 10_000;

  /**
   * A table has a bit for each of the 256 assignments. These are the words of the first six
   * variables.
   */
  private static final int WORDS = 4;

  private static final long[] COLUMNS = {
    0xAAAAAAAAAAAAAAAAL,
    0xCCCCCCCCCCCCCCCCL,
    0xF0F0F0F0F0F0F0F0L,
    0xFF00FF00FF00FF00L,
    0xFFFF0000FFFF0000L,
    0xFFFFFFFF00000000L
  };
  private static final Map<BitSet, Relation> RELATIONS = new ConcurrentHashMap<>();

  private final Model model;
  private final int[] variables = new int[MOST_VARIABLES];
  private int size;

  private TruthTable(Model model) {
    this.model = model;
  }

  /** Empty if the expression has too many variables. */
  static Optional<Constraint> of(Bool expression, Model model) {
    TruthTable table = new TruthTable(model);
    return table.collect(expression) ? Optional.of(table.relation(expression)) : Optional.empty();
  }

  private boolean collect(Bool expression) {
    if (expression instanceof Bool.Negation negation) {
      return collect(negation.opposite());
    }
    if (expression instanceof Counted counted && counted.literal == 0) {
      for (Bool part : counted.parts) {
        if (!collect(part)) {
          return false;
        }
      }
      return true;
    }
    int variable = Math.abs(expression.literalOn(model));
    int index = indexOf(variable);
    if (index == size && size < MOST_VARIABLES) {
      variables[size++] = variable;
    }
    return index < MOST_VARIABLES;
  }

  private int indexOf(int variable) {
    int index = 0;
    while (index < size && variables[index] != variable) {
      index++;
    }
    return index;
  }

  private Factor relation(Bool expression) {
    long[] words = new long[WORDS + 1];
    for (int word = 0; word << 6 < 1 << size; word++) {
      words[word] = evaluate(expression, word);
    }
    words[WORDS] = size;
    if (RELATIONS.size() > MOST_KEPT) {
      RELATIONS.clear();
    }
    return RELATIONS
        .computeIfAbsent(BitSet.valueOf(words), table -> new Relation(size, table::get))
        .on(Arrays.copyOf(variables, size));
  }

  /** One word of the expression's table. */
  private long evaluate(Bool expression, int word) {
    if (expression instanceof Bool.Negation negation) {
      return ~evaluate(negation.opposite(), word);
    }
    if (expression instanceof Counted counted && counted.literal == 0) {
      return count(counted, word);
    }
    int literal = expression.literalOn(model);
    int index = indexOf(Math.abs(literal));
    long holds =
        index < COLUMNS.length ? COLUMNS[index] : -((word >> (index - COLUMNS.length)) & 1);
    return literal < 0 ? ~holds : holds;
  }

  private long count(Counted counted, int word) {
    if (counted.isAll() || counted.isAny()) {
      long all = -1;
      long any = 0;
      for (Bool part : counted.parts) {
        long holds = evaluate(part, word);
        all &= holds;
        any |= holds;
      }
      return counted.isAll() ? all : any;
    }
    long[] atLeast = new long[counted.parts.length + 2];
    atLeast[0] = -1;
    for (int i = 0; i < counted.parts.length; i++) {
      long holds = evaluate(counted.parts[i], word);
      for (int n = i + 1; n > 0; n--) {
        atLeast[n] |= atLeast[n - 1] & holds;
      }
    }
    return atLeast[counted.least] & ~atLeast[counted.most + 1];
  }
}
