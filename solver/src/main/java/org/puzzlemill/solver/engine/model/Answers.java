package org.puzzlemill.solver.engine.model;

import java.util.Arrays;
import java.util.function.IntPredicate;
import org.puzzlemill.solver.core.Solution;

/** How a model's first variables spell a {@link Solution}. Places and values count from 0. */
public sealed interface Answers {
  int size();

  /** How many values each place has. */
  int values();

  /** The variables that the answer takes up. */
  int variables();

  /** The literal that holds when a place has a value. */
  int literal(int place, int value);

  /** What a solution holds for the value 0. */
  int firstValue();

  /** The literals that all hold in this solution and in no other. */
  default int[] literalsOf(Solution solution) {
    int[] literals = new int[size()];
    Arrays.setAll(literals, place -> literal(place, solution.get(place) - firstValue()));
    return literals;
  }

  /** The answer in which these variables are true. It has not been checked. */
  Solution read(IntPredicate isTrue);

  /** A Boolean variable for each place. */
  record Truths(int size) implements Answers {
    @Override
    public int values() {
      return 2;
    }

    @Override
    public int variables() {
      return size;
    }

    @Override
    public int literal(int place, int value) {
      return value == 0 ? -(place + 1) : place + 1;
    }

    @Override
    public int firstValue() {
      return 0;
    }

    @Override
    public Solution read(IntPredicate isTrue) {
      return Solution.ofTruths(size, place -> isTrue.test(place + 1));
    }

    public static int[] variablesAt(int... places) {
      int[] variables = new int[places.length];
      for (int i = 0; i < places.length; i++) {
        variables[i] = places[i] + 1;
      }
      return variables;
    }
  }

  /** An integer variable for each place. */
  record Digits(int size, int firstValue, int values) implements Answers {
    @Override
    public int variables() {
      return size * values;
    }

    @Override
    public int literal(int place, int value) {
      return place * values + value + 1;
    }

    @Override
    public Solution read(IntPredicate isTrue) {
      int[] digits = new int[size];
      for (int place = 0; place < size; place++) {
        for (int value = 0; value < values; value++) {
          digits[place] = isTrue.test(literal(place, value)) ? firstValue + value : digits[place];
        }
      }
      return Solution.of(digits);
    }
  }
}
