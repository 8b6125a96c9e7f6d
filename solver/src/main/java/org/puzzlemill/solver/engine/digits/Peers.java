package org.puzzlemill.solver.engine.digits;

import static java.util.Objects.requireNonNull;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Which places must have different digits. Most puzzles never ask, so a place's peers are worked
 * out when they are first wanted. No group may be added after that.
 */
final class Peers {
  private final List<int[]> groups = new ArrayList<>();
  private final @Nullable BitSet[] sets;
  private final int[][] lists;

  Peers(int places) {
    sets = new BitSet[places];
    lists = new int[places][];
  }

  int places() {
    return sets.length;
  }

  /** All of these differ. */
  void add(int... places) {
    groups.add(places);
  }

  /** With the place itself. */
  private BitSet setOf(int place) {
    if (sets[place] == null) {
      Arrays.setAll(sets, each -> new BitSet(sets.length));
      BitSet members = new BitSet(sets.length);
      for (int[] group : groups) {
        members.clear();
        for (int member : group) {
          members.set(member);
        }
        for (int member : group) {
          requireNonNull(sets[member]).or(members);
        }
      }
    }
    return requireNonNull(sets[place]);
  }

  boolean differ(int one, int other) {
    return setOf(one).get(other);
  }

  boolean allDiffer(int[] places) {
    for (int first = 0; first < places.length; first++) {
      for (int second = 0; second < first; second++) {
        if (!differ(places[first], places[second])) {
          return false;
        }
      }
    }
    return true;
  }

  int[] of(int place) {
    if (lists[place] == null) {
      BitSet set = setOf(place);
      int[] all = new int[set.cardinality()];
      for (int at = 0, peer = -1; at < all.length; at++) {
        peer = set.nextSetBit(peer + 1);
        all[at] = peer;
      }
      lists[place] = without(all, new int[] {place});
    }
    return lists[place];
  }

  /** Cuts places into groups within which all differ, with the largest that can be found first. */
  List<int[]> groups(int[] places) {
    List<int[]> found = new ArrayList<>();
    for (int[] left = places; left.length > 0; ) {
      int[] best = {};
      for (int first = 0; first < left.length && best.length < left.length; first++) {
        int[] group = grownFrom(first, left);
        best = group.length > best.length ? group : best;
      }
      found.add(best);
      left = without(left, best);
    }
    return found;
  }

  private int[] grownFrom(int first, int[] places) {
    int[] group = new int[places.length];
    int size = 0;
    for (int step = 0; step < places.length; step++) {
      int place = places[(first + step) % places.length];
      int seen = 0;
      while (seen < size && differ(place, group[seen])) {
        seen++;
      }
      if (seen == size) {
        group[size++] = place;
      }
    }
    return Arrays.copyOf(group, size);
  }

  static int[] without(int[] places, int[] others) {
    int[] left = new int[places.length];
    int size = 0;
    for (int place : places) {
      int at = 0;
      while (at < others.length && others[at] != place) {
        at++;
      }
      if (at == others.length) {
        left[size++] = place;
      }
    }
    return Arrays.copyOf(left, size);
  }
}
