package org.puzzlemill.solver.engine.digits;

import java.util.Arrays;
import java.util.function.IntPredicate;
import java.util.stream.IntStream;

/**
 * A digit that some group must have leaves every place that is a peer of all its homes in the
 * group.
 */
final class Pointing {
  /** Sets of at least two members, as bits. */
  private final int[] seen;

  /**
   * For each such set, the outsiders that are peers of just those members; and the other members.
   */
  private final int[][] outsiders;

  private final int[][] unseen;

  /** For a group of up to 31. */
  Pointing(int[] group, Peers peers) {
    int[] seenBy = new int[peers.places()];
    int[] near = new int[seenBy.length];
    int count = 0;
    for (int member = 0; member < group.length; member++) {
      for (int peer : peers.of(group[member])) {
        near[count] = peer;
        count += Integer.bitCount(seenBy[peer]) == 1 && count + 1 < near.length ? 1 : 0;
        seenBy[peer] |= 1 << member;
      }
    }
    int[] others = Peers.without(Arrays.copyOf(near, count), group);
    seen = IntStream.of(others).map(peer -> seenBy[peer]).distinct().toArray();
    outsiders = new int[seen.length][];
    unseen = new int[seen.length][];
    for (int at = 0; at < seen.length; at++) {
      int members = seen[at];
      outsiders[at] = where(others, each -> seenBy[others[each]] == members);
      unseen[at] = where(group, member -> (members >> member & 1) == 0);
    }
  }

  private static int[] where(int[] places, IntPredicate atPosition) {
    int[] kept = new int[places.length];
    int count = 0;
    for (int at = 0; at < places.length; at++) {
      if (atPosition.test(at)) {
        kept[count++] = places[at];
      }
    }
    return Arrays.copyOf(kept, count);
  }

  /** For all digits that the group must have. */
  boolean prune(CandidateWords candidates, int required) {
    for (int at = 0; at < seen.length; at++) {
      int confined = required & ~candidates.union(unseen[at]);
      if (confined != 0 && !candidates.keep(outsiders[at], ~confined)) {
        return false;
      }
    }
    return true;
  }

  /**
   * For one digit whose homes are known. All that followed from its earlier homes has been done.
   */
  boolean prune(CandidateWords candidates, int digit, int homes, int earlier) {
    for (int at = 0; at < seen.length; at++) {
      if ((homes & ~seen[at]) == 0
          && (earlier & ~seen[at]) != 0
          && !candidates.keep(outsiders[at], ~digit)) {
        return false;
      }
    }
    return true;
  }
}
