package org.puzzlemill.solver.audits.rate;

import java.util.Arrays;
import org.puzzlemill.solver.puzzles.sudoku.cover.Candidates;
import org.puzzlemill.solver.puzzles.sudoku.cover.Cover;

/**
 * What it costs a person to refute one candidate by singles, in hundredths of a level. The more
 * cells the proof must fill in, the more; and there are three classes, as in Sudoku Explainer's
 * scale.
 *
 * <ol>
 *   <li>A plain chain, in which every step and the end use a rule that has two candidates.
 *   <li>Several such, which end in emptying a larger rule.
 *   <li>A net, whose steps may use what the steps before them have removed.
 * </ol>
 */
final class Refutations {
  static final int NONE = Integer.MAX_VALUE;
  static final int FIRST_OF_NETS = 70;
  private static final int FIRST_OF_BRANCHES = 40;
  private static final int ASSUMED = -1;

  private final Candidates board;
  private final int[] before = new int[Cover.RULES];
  private final int[] left = new int[Cover.RULES];
  private final int[] queue = new int[Cover.CANDIDATES];

  // By candidate: what removed it; the rule that forced it; and when it was last forced or counted.
  private final int[] removers = new int[Cover.CANDIDATES];
  private final int[] forcers = new int[Cover.CANDIDATES];
  private final int[] forced = new int[Cover.CANDIDATES];
  private final int[] counted = new int[Cover.CANDIDATES];
  private int time;

  // Of the refutation at hand.
  private int start;
  private int end;
  private int least;

  Refutations(Candidates board) {
    this.board = board;
  }

  /** To be called after the board has changed. */
  void look() {
    Arrays.setAll(before, board::open);
  }

  /** In breadth first, so that the first contradiction has a short proof. */
  int cost(int candidate, boolean isNet) {
    System.arraycopy(before, 0, left, 0, left.length);
    start = ++time;
    end = 0;
    least = NONE;
    force(candidate, ASSUMED);
    for (int done = 0; done < end; done++) {
      for (int which = 0; which < 4; which++) {
        int rule = Cover.rule(queue[done], which);
        for (int others = left[rule] & ~Cover.bit(queue[done], which);
            others != 0;
            others &= others - 1) {
          if (remove(Cover.member(rule, others), queue[done], isNet)) {
            return least;
          }
        }
      }
    }
    return least;
  }

  /** Returns whether the search is over. */
  private boolean remove(int candidate, int remover, boolean isNet) {
    removers[candidate] = remover;
    for (int which = 0; which < 4; which++) {
      int rule = Cover.rule(candidate, which);
      int bits = left[rule] &= ~Cover.bit(candidate, which);
      if ((bits & (bits - 1)) != 0) {
        continue;
      }
      boolean counts = isNet || Integer.bitCount(before[rule]) == 2;
      if (bits == 0) {
        time++;
        int size = sizeOf(rule, ASSUMED);
        least =
            Math.min(
                least,
                isNet
                    ? Math.min(99, FIRST_OF_NETS + size / 2)
                    : counts
                        ? Math.min(FIRST_OF_BRANCHES - 1, 3 * size)
                        : Math.min(FIRST_OF_NETS - 1, FIRST_OF_BRANCHES + size));
        if (counts) {
          return true;
        }
      } else if (counts && forced[Cover.member(rule, bits)] != start) {
        force(Cover.member(rule, bits), rule);
      }
    }
    return false;
  }

  private void force(int candidate, int rule) {
    forced[candidate] = start;
    forcers[candidate] = rule;
    queue[end++] = candidate;
  }

  /** The placements, not yet counted, that it took to remove all of a rule's candidates but one. */
  private int sizeOf(int rule, int kept) {
    int size = 0;
    for (int bits = before[rule]; bits != 0; bits &= bits - 1) {
      int candidate = Cover.member(rule, bits);
      int remover = removers[candidate];
      if (candidate != kept && counted[remover] != time) {
        counted[remover] = time;
        size += 1 + (forcers[remover] == ASSUMED ? 0 : sizeOf(forcers[remover], remover));
      }
    }
    return size;
  }
}
