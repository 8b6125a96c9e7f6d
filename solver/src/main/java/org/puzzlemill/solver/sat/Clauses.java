package org.puzzlemill.solver.sat;

import java.util.Arrays;

/** Where an encoding puts its clauses. Variables count from 1; a negative literal is a negation. */
public interface Clauses {
  int newVariable();

  /** Requires at least one of the literals. With none, nothing can satisfy the clauses. */
  void add(int... literals);

  default int[] newVariables(int count) {
    int[] variables = new int[count];
    Arrays.setAll(variables, i -> newVariable());
    return variables;
  }

  default void atMostOne(int... literals) {
    for (int i = 0; i < literals.length; i++) {
      for (int j = 0; j < i; j++) {
        add(-literals[i], -literals[j]);
      }
    }
  }

  default void exactlyOne(int... literals) {
    add(literals);
    atMostOne(literals);
  }
}
