package org.puzzlemill.solver.engine.digits;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.List;

/** Which places must have different digits. */
final class Peers {
  private final BitSet[] peers;

  /** The same as lists, made when they are first asked for. No peers are added after that. */
  private final int[][] lists;

  Peers(int places) {
    peers = new BitSet[places];
    Arrays.setAll(peers, place -> new BitSet());
    lists = new int[places][];
  }

  int places() {
    return peers.length;
  }

  /** All of these differ. */
  void add(int... places) {
    for (int place : places) {
      for (int other : places) {
        if (other != place) {
          peers[place].set(other);
        }
      }
    }
  }

  boolean differ(int one, int other) {
    return peers[one].get(other);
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
    if (lists[place] != null) {
      return lists[place];
    }
    int[] all = new int[peers[place].cardinality()];
    lists[place] = all;
    for (int at = 0, peer = -1; at < all.length; at++) {
      peer = peers[place].nextSetBit(peer + 1);
      all[at] = peer;
    }
    return all;
  }

  /** Cuts places into groups within which all differ, with the largest that can be found first. */
  List<int[]> groups(int[] places) {
    List<int[]> groups = new ArrayList<>();
    for (int[] left = places; left.length > 0; ) {
      int[] best = {};
      for (int first = 0; first < left.length; first++) {
        int[] group = grownFrom(first, left);
        best = group.length > best.length ? group : best;
      }
      groups.add(best);
      left = without(left, best);
    }
    return groups;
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
