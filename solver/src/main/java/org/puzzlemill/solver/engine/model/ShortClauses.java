package org.puzzlemill.solver.engine.model;

import java.util.Arrays;

/**
 * Clauses of two to four literals: gathered one by one, and then listed under each of their
 * literals.
 */
final class ShortClauses {
  static final int OTHERS = Wiring.SHORT - 1;

  /** The codes of each clause's literals, with 0 where it has fewer than four. */
  private int[] gathered = new int[256];

  private int size;

  /**
   * By the code of a literal that holds: where {@link #others} lists the clauses in which its
   * negation stands.
   */
  final int[] first;

  /** The codes of the rest of each such clause, padded with 0. */
  int[] others = {};

  ShortClauses(int codes) {
    first = new int[codes + 1];
  }

  void add(int[] literals, int length) {
    if (size == gathered.length) {
      gathered = Arrays.copyOf(gathered, 2 * size);
    }
    for (int i = 0; i < length; i++) {
      int code = Domains.code(literals[i]);
      gathered[size + i] = code;
      first[code ^ 1] += OTHERS;
    }
    size += Wiring.SHORT;
  }

  void index() {
    for (int code = 1; code < first.length; code++) {
      first[code] += first[code - 1];
    }
    others = new int[first[first.length - 1]];
    for (int at = 0; at < size; at += Wiring.SHORT) {
      int a = gathered[at];
      int b = gathered[at + 1];
      int c = gathered[at + 2];
      int d = gathered[at + 3];
      list(a, b, c, d);
      list(b, a, c, d);
      list(c, a, b, d);
      list(d, a, b, c);
    }
    gathered = new int[0];
  }

  private void list(int code, int one, int two, int three) {
    if (code != 0) {
      int at = first[code ^ 1] -= OTHERS;
      others[at] = one;
      others[at + 1] = two;
      others[at + 2] = three;
    }
  }
}
