package org.puzzlemill.solver.engine.sat;

import java.util.function.IntFunction;

/**
 * The clause that a conflict teaches: it has one literal of the last level, which comes first, and
 * none that the others imply.
 */
final class Lesson {
  private static final byte NEEDED = 1;
  private static final byte IMPLIED = 2;
  private static final byte FREE = 3;
  private static final int DEEPEST = 20;

  private final Trail trail;
  private final WatchedClauses clauses;
  private final ActivityOrder order;

  /** By variable, the codes that fail and so led the theory to its value. */
  private final IntFunction<int[]> theory;

  /** The second is of the highest level among the rest. */
  final int[] codes;

  int length;
  int glue;

  private final byte[] marks;
  private final int[] marked;
  private int markedCount;

  /** By level, the number of the last lesson that had a literal of it. */
  private final int[] stamps;

  private int number;
  private int unresolved;

  Lesson(Trail trail, WatchedClauses clauses, ActivityOrder order, IntFunction<int[]> theory) {
    this.trail = trail;
    this.clauses = clauses;
    this.order = order;
    this.theory = theory;
    codes = new int[trail.codes.length];
    marks = new byte[codes.length];
    marked = codes.clone();
    stamps = codes.clone();
  }

  /** From codes that all fail, and of which one at least is of the last level. */
  void draw(int[] conflict) {
    length = 1;
    number++;
    glue = 1;
    for (int code : conflict) {
      meet(code);
    }
    for (int at = trail.size - 1; unresolved > 0; at--) {
      int code = trail.codes[at];
      if (marks[code >> 1] == NEEDED && --unresolved > 0) {
        resolve(code >> 1);
      }
      codes[0] = code ^ 1;
    }
    shorten();
    while (markedCount > 0) {
      marks[marked[--markedCount]] = 0;
    }
  }

  private void resolve(int variable) {
    int reason = trail.reasons[variable];
    if (reason == Trail.THEORY) {
      for (int code : theory.apply(variable)) {
        meet(code);
      }
    } else if (reason < 0) {
      meet(~reason);
    } else {
      for (int at = 1; at < clauses.arena[reason]; at++) {
        meet(clauses.arena[reason + WatchedClauses.HEADER + at]);
      }
    }
  }

  private void meet(int code) {
    int level = trail.levels[code >> 1];
    if (marks[code >> 1] == 0 && level > 0) {
      mark(code >> 1, NEEDED);
      order.bump(code >> 1);
      if (level == trail.level) {
        unresolved++;
      } else {
        codes[length++] = code;
        glue += stamps[level] == number ? 0 : 1;
        stamps[level] = number;
      }
    }
  }

  private void mark(int variable, byte mark) {
    marks[variable] = mark;
    marked[markedCount++] = variable;
  }

  private void shorten() {
    int kept = 1;
    for (int at = 1; at < length; at++) {
      int code = codes[at];
      if (!followsFromOthers(code >> 1, 0)) {
        boolean isHighest = kept > 1 && trail.levels[code >> 1] > trail.levels[codes[1] >> 1];
        codes[kept++] = isHighest ? codes[1] : code;
        codes[1] = isHighest ? code : codes[1];
      }
    }
    length = kept;
  }

  /** The theory is not asked, as its reasons are costly. */
  private boolean followsFromOthers(int variable, int depth) {
    int reason = trail.reasons[variable];
    if (reason < 0) {
      return reason < Trail.THEORY && isImplied(~reason >> 1, depth);
    }
    for (int at = 1; at < clauses.arena[reason]; at++) {
      if (!isImplied(clauses.arena[reason + WatchedClauses.HEADER + at] >> 1, depth)) {
        return false;
      }
    }
    return true;
  }

  private boolean isImplied(int variable, int depth) {
    if (marks[variable] == 0 && trail.levels[variable] > 0) {
      boolean follows =
          depth < DEEPEST
              && stamps[trail.levels[variable]] == number
              && followsFromOthers(variable, depth + 1);
      mark(variable, follows ? IMPLIED : FREE);
    }
    return marks[variable] != FREE;
  }
}
