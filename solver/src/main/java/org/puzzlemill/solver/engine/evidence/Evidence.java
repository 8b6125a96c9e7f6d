package org.puzzlemill.solver.engine.evidence;

import java.util.Arrays;
import org.jspecify.annotations.Nullable;
import org.puzzlemill.solver.core.BpReport.Status;
import org.puzzlemill.solver.core.Result;
import org.puzzlemill.solver.core.Verdict;

/**
 * What is known about each row of a block: an {@link Attempt} in arrays, for the 9×9 puzzles that
 * need no object of their own. Here too, stages only report, and the verdict follows.
 */
public final class Evidence {
  private static final int NONE = -1;
  private static final Status[] STATUSES = Status.values();

  private int wanted;
  private byte[] bp = {};
  private int[] rounds = {};
  private int[] decisions = {};
  private int[] found = {};
  private boolean[] complete = {};
  private long[] nanosLeft = {};

  /** Knows nothing of so many rows, each of which is settled by {@code solutions} solutions. */
  public void reset(int rows, int solutions, long nanosAllowed) {
    if (rows > bp.length) {
      bp = new byte[rows];
      rounds = new int[rows];
      decisions = new int[rows];
      found = new int[rows];
      complete = new boolean[rows];
      nanosLeft = new long[rows];
    }
    wanted = solutions;
    Arrays.fill(bp, 0, rows, (byte) NONE);
    Arrays.fill(rounds, 0, rows, 0);
    Arrays.fill(decisions, 0, rows, NONE);
    Arrays.fill(found, 0, rows, 0);
    Arrays.fill(complete, 0, rows, false);
    Arrays.fill(nanosLeft, 0, rows, nanosAllowed);
  }

  /** The one rule by which evidence becomes a verdict. */
  static Verdict verdict(int solutions, boolean areAll) {
    return switch (solutions) {
      case 0 -> areAll ? Verdict.UNSAT : Verdict.UNKNOWN;
      case 1 -> areAll ? Verdict.UNIQUE : Verdict.SOLVED;
      default -> Verdict.MULTIPLE;
    };
  }

  public Verdict verdict(int row) {
    return verdict(found[row], complete[row]);
  }

  public int wanted() {
    return wanted;
  }

  public int found(int row) {
    return found[row];
  }

  /** Whether it is proven that there is no solution beyond those found. */
  public boolean isComplete(int row) {
    return complete[row];
  }

  public boolean isSettled(int row) {
    return complete[row] || found[row] >= wanted;
  }

  public long nanosLeft(int row) {
    return nanosLeft[row];
  }

  public void setNanosLeft(int row, long nanos) {
    nanosLeft[row] = nanos;
  }

  /** How Boolean BP ended; null if it did not run. */
  public @Nullable Status bp(int row) {
    return bp[row] == NONE ? null : STATUSES[bp[row]];
  }

  public int rounds(int row) {
    return rounds[row];
  }

  public void addRounds(int row, int count) {
    rounds[row] += count;
  }

  /** Reports Boolean BP's outcome. Unless BP stalled, that is a proof, and no search was needed. */
  public void reportBp(int row, Status status) {
    bp[row] = (byte) status.ordinal();
    if (status != Status.UNKNOWN) {
      reportSearch(row, NONE, status == Status.SOLVED ? 1 : 0, true);
    }
  }

  public boolean wasSearched(int row) {
    return decisions[row] != NONE;
  }

  public int decisions(int row) {
    return decisions[row];
  }

  /** The nodes of a row's search tree: its root and its decisions. None if it had no search. */
  public int nodesOf(int row) {
    return decisions[row] + 1;
  }

  /** The same for the first rows together. */
  public long nodes(int rows) {
    long nodes = 0;
    for (int row = 0; row < rows; row++) {
      nodes += nodesOf(row);
    }
    return nodes;
  }

  public void reportSearch(int row, int decisionCount, int solutions, boolean areAll) {
    decisions[row] = decisionCount;
    found[row] = solutions;
    complete[row] = areAll;
  }

  /** Takes over the end of a row that had an attempt, unless the checker has overturned it. */
  public void take(int row, Attempt<?> attempt, Result result) {
    boolean stands = result.verdict() != Verdict.UNKNOWN;
    found[row] = stands ? attempt.found() : 0;
    complete[row] = stands && attempt.isComplete();
    nanosLeft[row] = attempt.nanosLeft();
  }
}
