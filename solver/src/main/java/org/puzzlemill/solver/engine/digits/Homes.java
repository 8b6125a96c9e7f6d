package org.puzzlemill.solver.engine.digits;

import java.util.Arrays;
import java.util.List;

/**
 * For each unit and digit, the unit's places that may still have the digit: its homes. A digit with
 * one home is placed there, and one with two or three {@linkplain Pointing points}.
 *
 * <p>The homes follow each removal. Scanning a whole unit after each change was tried: only one
 * scan in fifty found anything.
 */
final class Homes {
  /** Pointing with more homes finds too little for its cost. */
  private static final int MOST_HOMES = 3;

  private final int[][] units;
  private final int digits;

  /** There is an entry for each unit and digit. */
  private final int entries;

  /**
   * By entry, a bit for each of the unit's places. Behind those, the same as {@link #prune} last
   * saw them.
   */
  private final int[] masks;

  /** A bit for each entry that has lost a home, and has few left. */
  private final long[] changed;

  /** By place: pairs of a unit's first entry, and the place's bit in that unit. */
  private final int[][] memberships;

  private final int[] unitOfEntry;
  private final Pointing[] pointings;

  /** The masks before each open guess. */
  private final int[][] saved;

  /** The unit of the last contradiction. */
  int[] objector = {};

  Homes(List<int[]> units, int digits, Peers peers) {
    this.units = units.toArray(int[][]::new);
    this.digits = digits;
    entries = units.size() * digits;
    masks = new int[2 * entries];
    Arrays.fill(masks, (1 << digits) - 1);
    changed = new long[entries / Long.SIZE + 1];
    unitOfEntry = new int[entries];
    Arrays.setAll(unitOfEntry, entry -> entry / digits);
    pointings = units.stream().map(unit -> new Pointing(unit, peers)).toArray(Pointing[]::new);
    saved = new int[peers.places()][];
    memberships = new int[peers.places()][0];
    for (int unit = 0; unit < units.size(); unit++) {
      for (int member = 0; member < digits; member++) {
        int place = this.units[unit][member];
        int[] own = Arrays.copyOf(memberships[place], memberships[place].length + 2);
        own[own.length - 2] = unit * digits;
        own[own.length - 1] = 1 << member;
        memberships[place] = own;
      }
    }
  }

  int entries() {
    return entries;
  }

  int count(int entry) {
    return Integer.bitCount(masks[entry]);
  }

  /** From 0. */
  int digit(int entry) {
    return entry - unitOfEntry[entry] * digits;
  }

  int first(int entry) {
    return units[unitOfEntry[entry]][Integer.numberOfTrailingZeros(masks[entry])];
  }

  int last(int entry) {
    return units[unitOfEntry[entry]][Integer.SIZE - 1 - Integer.numberOfLeadingZeros(masks[entry])];
  }

  /** A place has lost some digits that it had. */
  void remove(int place, int lost) {
    int[] own = memberships[place];
    for (int left = lost; left != 0; left &= left - 1) {
      int digit = Integer.numberOfTrailingZeros(left);
      for (int at = 0; at < own.length; at += 2) {
        int entry = own[at] + digit;
        masks[entry] &= ~own[at + 1];
        long hasFew = (count(entry) - MOST_HOMES - 1) >>> 31;
        changed[entry >> 6] |= hasFew << entry;
      }
    }
  }

  /** Draws the conclusions from the removals so far. Returns false on a contradiction. */
  boolean prune(CandidateWords candidates) {
    for (int word = 0; word < changed.length; word++) {
      for (long bits = changed[word]; bits != 0; bits &= bits - 1) {
        int entry = word * Long.SIZE + Long.numberOfTrailingZeros(bits);
        if (!prune(entry, candidates)) {
          objector = units[unitOfEntry[entry]];
          return false;
        }
      }
      changed[word] = 0;
    }
    return true;
  }

  private boolean prune(int entry, CandidateWords candidates) {
    int homes = masks[entry];
    int earlier = masks[entries + entry];
    masks[entries + entry] = homes;
    return CandidateWords.isSingle(homes)
        ? homes != 0 && candidates.keep(first(entry), 1 << digit(entry))
        : pointings[unitOfEntry[entry]].prune(candidates, 1 << digit(entry), homes, earlier);
  }

  void save(int level) {
    saved[level] = saved[level] == null ? new int[masks.length] : saved[level];
    System.arraycopy(masks, 0, saved[level], 0, masks.length);
  }

  void restore(int level) {
    System.arraycopy(saved[level], 0, masks, 0, masks.length);
    Arrays.fill(changed, 0);
  }
}
