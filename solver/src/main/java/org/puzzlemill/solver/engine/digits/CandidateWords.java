package org.puzzlemill.solver.engine.digits;

/**
 * The digits that each place may still have, as bits from the digit 1 up, with a trail to undo
 * their changes.
 */
final class CandidateWords {
  final int[] words;

  /** Pairs of a place and the digits that it has lost, oldest first. */
  final int[] trail;

  int trailSize;

  /** The places that have come down to one digit, and whose peers have not yet lost it. */
  final int[] singles;

  int singleCount;

  /** The last place that would have been left without a digit. */
  int emptied;

  CandidateWords(int places, int digits) {
    words = new int[places];
    trail = new int[2 * places * digits];
    singles = new int[places];
  }

  static boolean isSingle(int word) {
    return (word & (word - 1)) == 0;
  }

  /** Keeps only these digits of a place. Returns false if that would leave none. */
  boolean keep(int place, int kept) {
    int old = words[place];
    int left = old & kept;
    if (left == 0) {
      emptied = place;
      return false;
    } else if (left == old) {
      return true;
    }
    words[place] = left;
    trail[trailSize++] = place;
    trail[trailSize++] = old ^ left;
    if (isSingle(left)) {
      singles[singleCount++] = place;
    }
    return true;
  }

  boolean keep(int[] places, int kept) {
    for (int place : places) {
      if ((words[place] & ~kept) != 0 && !keep(place, kept)) {
        return false;
      }
    }
    return true;
  }

  /** The digits that any of these places may have. */
  int union(int[] places) {
    int union = 0;
    for (int place : places) {
      union |= words[place];
    }
    return union;
  }

  /** Goes back to an earlier size of the trail. */
  void undo(int size) {
    for (; trailSize > size; trailSize -= 2) {
      words[trail[trailSize - 2]] |= trail[trailSize - 1];
    }
    singleCount = 0;
  }
}
