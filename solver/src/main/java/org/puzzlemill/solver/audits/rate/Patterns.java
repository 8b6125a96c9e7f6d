package org.puzzlemill.solver.audits.rate;

import java.util.EnumSet;
import java.util.Optional;
import java.util.Set;
import java.util.stream.IntStream;
import org.puzzlemill.solver.engine.lattice.Lattice;
import org.puzzlemill.solver.puzzles.sudoku.cover.Candidates;
import org.puzzlemill.solver.puzzles.sudoku.cover.Cover;
import org.puzzlemill.solver.sudoku.Boxes;

/** The techniques from intersections to wings, on a board whose singles are all placed. */
final class Patterns {
  /** Nine rules each, of which any n with only n places between them take those from the others. */
  private static final int[][] SUBSETS = new int[54][];

  private static final int[][] FISH = new int[18][];

  private static final Set<Technique> TECHNIQUES =
      EnumSet.range(Technique.INTERSECTIONS, Technique.WINGS);

  static {
    // A unit's cells make naked subsets, and its digits hidden ones.
    System.arraycopy(Boxes.CLASSIC.units(), 0, SUBSETS, 0, 27);
    for (int unit = 0; unit < 27; unit++) {
      SUBSETS[27 + unit] = Lattice.line(Cover.FIRST_OF_ROWS + 9 * unit, 1, 9);
    }
    for (int digit = 0; digit < 9; digit++) {
      FISH[digit] = Lattice.line(Cover.FIRST_OF_ROWS + digit, 9, 9);
      FISH[9 + digit] = Lattice.line(Cover.FIRST_OF_COLUMNS + digit, 9, 9);
    }
  }

  private final Candidates board;

  // The rules of the group at hand that are small enough to be in a subset.
  private final int[] small = new int[9];
  private int smallCount;

  Patterns(Candidates board) {
    this.board = board;
  }

  /** Applies the lowest technique up to a limit that removes something, and says which. */
  Optional<Technique> step(Technique limit) {
    for (Technique technique : TECHNIQUES) {
      if (!technique.isAbove(limit) && apply(technique)) {
        board.settle();
        return Optional.of(technique);
      }
    }
    return Optional.empty();
  }

  private boolean apply(Technique technique) {
    return switch (technique) {
      case INTERSECTIONS -> intersections();
      case PAIRS -> subsets(SUBSETS, 2);
      case SUBSETS -> subsets(SUBSETS, 4);
      case FISH -> subsets(FISH, 4);
      case WINGS -> wings();
      default -> false;
    };
  }

  /**
   * Where a digit of a line or a box lies in one unit of the other sort, it is nowhere else in
   * that.
   */
  private boolean intersections() {
    boolean hasRemoved = false;
    for (int rule = Cover.FIRST_OF_ROWS; rule < Cover.RULES; rule++) {
      int bits = board.open(rule);
      for (int which = 1; which < 4 && bits != 0 && Integer.bitCount(bits) <= 3; which++) {
        int other = Cover.rule(Cover.member(rule, bits), which);
        int shared = 0;
        int rest = bits;
        for (;
            rest != 0 && Cover.rule(Cover.member(rule, rest), which) == other;
            rest &= rest - 1) {
          shared |= Cover.bit(Cover.member(rule, rest), which);
        }
        hasRemoved |= rest == 0 && board.remove(other, ~shared);
      }
    }
    return hasRemoved;
  }

  private boolean subsets(int[][] groups, int most) {
    for (int[] group : groups) {
      smallCount = 0;
      int open = 0;
      for (int i = 0; i < 9; i++) {
        int count = Integer.bitCount(board.open(group[i]));
        open += Math.min(1, count);
        small[smallCount] = i;
        smallCount += count > 0 && count <= most ? 1 : 0;
      }
      // A subset of more than half the open rules is the other side of a smaller one.
      if (open >= 4 && extend(group, Math.min(most, open / 2), 0, 0, 0)) {
        return true;
      }
    }
    return false;
  }

  private boolean extend(int[] group, int most, int from, int chosen, int places) {
    if (chosen != 0 && Integer.bitCount(chosen) == Integer.bitCount(places)) {
      boolean hasRemoved = false;
      for (int i = 0; i < 9; i++) {
        hasRemoved |= (chosen >> i & 1) == 0 && board.remove(group[i], places);
      }
      return hasRemoved;
    }
    for (int next = from; next < smallCount; next++) {
      int more = places | board.open(group[small[next]]);
      if (Integer.bitCount(more) <= most
          && extend(group, most, next + 1, chosen | 1 << small[next], more)) {
        return true;
      }
    }
    return false;
  }

  /**
   * Two cells of two digits that share just one, and a third that sees both and has their others.
   * The shared digit is in one of the three, and so in no cell that sees all that have it.
   */
  private boolean wings() {
    int[] pairs =
        IntStream.range(0, 81).filter(cell -> Integer.bitCount(board.open(cell)) == 2).toArray();
    for (int i = 0; i < pairs.length; i++) {
      for (int j = 0; j < i; j++) {
        if (Integer.bitCount(board.open(pairs[i]) & board.open(pairs[j])) == 1
            && wing(pairs[i], pairs[j])) {
          return true;
        }
      }
    }
    return false;
  }

  private boolean wing(int one, int other) {
    int shared = board.open(one) & board.open(other);
    int both = board.open(one) | board.open(other);
    boolean hasRemoved = false;
    for (int pivot = 0; pivot < 81 && !hasRemoved; pivot++) {
      int digits = board.open(pivot);
      if ((digits | shared) == both && sees(pivot, one) && sees(pivot, other)) {
        for (int cell = 0; cell < 81; cell++) {
          hasRemoved |=
              sees(cell, one)
                  && sees(cell, other)
                  && (digits != both || sees(cell, pivot))
                  && board.remove(cell, shared);
        }
      }
    }
    return hasRemoved;
  }

  private static boolean sees(int one, int other) {
    return one != other
        && (one / 9 == other / 9
            || one % 9 == other % 9
            || Cover.rule(9 * one, 3) == Cover.rule(9 * other, 3));
  }
}
