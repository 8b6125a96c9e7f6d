package org.puzzlemill.solver.engine.digits;

import java.util.List;
import java.util.stream.IntStream;

/**
 * Some places have different digits, which together are one of some sets, as in a cage.
 *
 * <p>A set is still possible if it has the digits that are placed, those that a unit has nowhere
 * else, and a candidate of every open place. A digit in no such set is removed. One that is in all
 * of them is placed if it has one home, and otherwise {@linkplain Pointing points}.
 */
final class SetRule extends WordRule {
  private final int[] sets;
  private final int all;
  private final Pointing pointing;

  /** The other places of each unit that it lies in. */
  private final int[][] rests;

  private final int[] open;

  SetRule(int[] places, int[] sets, int digits, List<int[]> units, Peers peers) {
    super(places);
    this.sets = sets;
    all = (1 << digits) - 1;
    pointing = new Pointing(places, peers);
    rests =
        units.stream()
            .map(unit -> Peers.without(unit, places))
            .filter(rest -> places.length > 1 && digits - rest.length == places.length)
            .toArray(int[][]::new);
    open = new int[places.length];
  }

  @Override
  boolean prune(CandidateWords candidates) {
    int once = 0;
    int twice = 0;
    int placed = 0;
    int count = 0;
    for (int place : places) {
      int word = candidates.words[place];
      boolean isSingle = CandidateWords.isSingle(word);
      twice |= once & word;
      once |= word;
      placed |= isSingle ? word : 0;
      open[count] = word;
      count += isSingle ? 0 : 1;
    }
    int needed = placed;
    for (int at = 0; at < rests.length && count > 0; at++) {
      needed |= all & ~candidates.union(rests[at]);
    }
    int possible = 0;
    int required = -1;
    for (int set : sets) {
      if (((set & ~once) | (needed & ~set)) == 0 && meetsAll(set & ~placed, count)) {
        possible |= set;
        required &= set;
      }
    }
    if (possible == 0 || (possible != once && !candidates.keep(places, possible))) {
      return false;
    }
    required &= ~placed;
    return required == 0
        || (((required & ~twice) == 0 || place(required & ~twice, candidates))
            && pointing.prune(candidates, required));
  }

  /** Puts digits that have one place each into it. */
  private boolean place(int hidden, CandidateWords candidates) {
    for (int place : places) {
      int own = candidates.words[place] & hidden;
      if (own != 0 && !(CandidateWords.isSingle(own) && candidates.keep(place, own))) {
        return false;
      }
    }
    return true;
  }

  private boolean meetsAll(int digits, int count) {
    int alone = 0;
    for (int at = 0; at < count; at++) {
      int own = open[at] & digits;
      if (CandidateWords.isSingle(own)) {
        if ((own & ~alone) == 0) {
          return false;
        }
        alone |= own;
      }
    }
    return true;
  }

  /** The sets of so many digits from 1 up that have this sum. */
  static int[] withSum(int size, int digits, long sum) {
    IntStream.Builder sets = IntStream.builder();
    addSets(0, size, digits, sum, sets);
    return sets.build().toArray();
  }

  private static void addSets(int set, int size, int highest, long sum, IntStream.Builder sets) {
    if (size == 0 && sum == 0) {
      sets.add(set);
    } else if (size > 0
        && size <= highest
        && 2 * sum >= size * (size + 1L)
        && 2 * sum <= size * (2L * highest - size + 1)) {
      addSets(set | 1 << (highest - 1), size - 1, highest - 1, sum - highest, sets);
      addSets(set, size, highest - 1, sum, sets);
    }
  }

  /** The sets of so many digits that follow each other. */
  static int[] runs(int size, int digits) {
    return IntStream.rangeClosed(0, digits - size)
        .map(first -> ((1 << size) - 1) << first)
        .toArray();
  }
}
