package org.puzzlemill.solver.engine.sat;

import java.util.Arrays;
import java.util.function.Consumer;
import java.util.function.IntSupplier;

/** Where an encoding puts its clauses. Variables count from 1; a negative literal is a negation. */
public interface Clauses {
  int LARGEST_PAIRWISE_GROUP = 9;

  /** Up to so many literals, a count is stated case by case, with no further variable. */
  int LARGEST_LISTED_GROUP = 6;

  /** Clauses that spell out every count. */
  static Clauses of(IntSupplier variables, Consumer<int[]> sink) {
    return new Clauses() {
      @Override
      public int newVariable() {
        return variables.getAsInt();
      }

      @Override
      public void add(int... literals) {
        sink.accept(literals);
      }
    };
  }

  int newVariable();

  /** Requires at least one of the literals. With none, nothing can satisfy the clauses. */
  void add(int... literals);

  default int[] newVariables(int count) {
    int[] variables = new int[count];
    Arrays.setAll(variables, i -> newVariable());
    return variables;
  }

  /**
   * Pair by pair for a few literals; for more, along a ladder of "one of these so far" variables.
   */
  default void atMostOne(int... literals) {
    if (literals.length <= LARGEST_PAIRWISE_GROUP) {
      for (int i = 0; i < literals.length; i++) {
        for (int j = 0; j < i; j++) {
          add(-literals[i], -literals[j]);
        }
      }
      return;
    }
    int soFar = literals[0];
    for (int i = 1; i < literals.length; i++) {
      int next = newVariable();
      add(-soFar, -literals[i]);
      add(-soFar, next);
      add(-literals[i], next);
      soFar = next;
    }
  }

  default void atLeast(int count, int... literals) {
    if (count == 1) {
      add(literals);
    } else {
      atMost(literals.length - count, negated(literals));
    }
  }

  default void atMost(int count, int... literals) {
    if (count < 0) {
      add();
    } else if (count == 0) {
      Arrays.stream(literals).forEach(literal -> add(-literal));
    } else if (count == 1) {
      atMostOne(literals);
    } else if (count < literals.length && literals.length <= LARGEST_LISTED_GROUP) {
      Counts.listCases(count, literals, this);
    } else if (count < literals.length) {
      tally(0, count, literals);
    }
  }

  /** So many hold at least, and so many at most. Each is of another variable. */
  default void between(int least, int most, int... literals) {
    if (least <= 1
        || least > most
        || least >= literals.length
        || literals.length <= LARGEST_LISTED_GROUP) {
      atLeast(least, literals);
      atMost(most, literals);
    } else {
      tally(least, Math.min(most, literals.length), literals);
    }
  }

  /** A count too long to be listed, whose bounds are in order and within reach. */
  default void tally(int least, int most, int... literals) {
    if (most <= literals.length - least) {
      Counts.totalize(least, most, literals, this);
    } else {
      Counts.totalize(literals.length - most, literals.length - least, negated(literals), this);
    }
  }

  default void exactlyOne(int... literals) {
    add(literals);
    atMostOne(literals);
  }

  /** Makes a literal hold exactly when one of some others does. */
  default void defineAny(int literal, int... others) {
    int[] clause = Arrays.copyOf(others, others.length + 1);
    clause[others.length] = -literal;
    add(clause);
    for (int other : others) {
      add(literal, -other);
    }
  }

  /** Makes a literal hold exactly when two others differ. */
  default void defineDifferent(int literal, int a, int b) {
    add(-literal, a, b);
    add(-literal, -a, -b);
    add(literal, -a, b);
    add(literal, a, -b);
  }

  /** Returns a literal for each n from 0 up, which holds exactly when more than n of these do. */
  default int[] defineCount(int... literals) {
    return Counts.sum(literals, literals.length, this);
  }

  /** Adds two numbers in the form of {@link #defineCount}. Their sum may not pass the most. */
  default int[] defineSum(int[] one, int[] other, int most) {
    return Counts.merge(one, other, most, this);
  }

  /** Without the zeros, which stand for literals that always fail. It may change the array. */
  static int[] present(int... literals) {
    int count = 0;
    for (int literal : literals) {
      literals[count] = literal;
      count += literal == 0 ? 0 : 1;
    }
    return count == literals.length ? literals : Arrays.copyOf(literals, count);
  }

  /** The literals and their negations. */
  static int[] bothWays(int... literals) {
    int[] both = Arrays.copyOf(literals, 2 * literals.length);
    for (int i = 0; i < literals.length; i++) {
      both[literals.length + i] = -literals[i];
    }
    return both;
  }

  static int[] negated(int... literals) {
    int[] negated = new int[literals.length];
    for (int i = 0; i < negated.length; i++) {
      negated[i] = -literals[i];
    }
    return negated;
  }
}
