package org.puzzlemill.solver.engine.digits;

import java.nio.IntBuffer;
import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;
import org.puzzlemill.solver.engine.tables.Diagram;

/**
 * The digits of some places, each times its weight, have a total. The places rise, and no weight is
 * 0.
 *
 * @param isStatedCage whether the puzzle itself says that the places differ
 */
@SuppressWarnings("ArrayRecordComponent") // It is compared by its key.
record LinearSum(int[] places, int[] weights, long total, boolean isStatedCage) {
  /** A place may be named several times. */
  static LinearSum of(int[] places, int[] weights, long total) {
    int[] merged = new int[IntStream.of(places).max().orElse(0) + 1];
    for (int at = 0; at < places.length; at++) {
      merged[places[at]] += weights[at];
    }
    return byPlace(merged, total);
  }

  /** From a weight for every place. The first that is not 0 is made positive. */
  static LinearSum byPlace(int[] all, long total) {
    int[] places = new int[all.length];
    int count = 0;
    for (int place = 0; place < all.length; place++) {
      places[count] = place;
      count += all[place] == 0 ? 0 : 1;
    }
    int sign = count > 0 && all[places[0]] < 0 ? -1 : 1;
    int[] weights = new int[count];
    Arrays.setAll(weights, at -> sign * all[places[at]]);
    return new LinearSum(Arrays.copyOf(places, count), weights, sign * total, false);
  }

  static LinearSum ofCage(int[] places, long total) {
    int[] weights = new int[places.length];
    Arrays.fill(weights, 1);
    int[] sorted = places.clone();
    Arrays.sort(sorted);
    return new LinearSum(sorted, weights, total, true);
  }

  boolean isPlain() {
    for (int weight : weights) {
      if (weight != 1) {
        return false;
      }
    }
    return true;
  }

  /** Whether it is the sum of different digits. */
  boolean isCage(Peers peers) {
    return isStatedCage || (isPlain() && peers.allDiffer(places));
  }

  int[] withWeight(int weight) {
    return IntStream.range(0, places.length)
        .filter(at -> weights[at] == weight)
        .map(at -> places[at])
        .toArray();
  }

  /** Equal for equal sums. */
  Object key() {
    return List.of(IntBuffer.wrap(places), IntBuffer.wrap(weights), total);
  }

  /** The state is the sum so far, above the least that it could be. */
  Diagram.Reader reader(int digits) {
    long[] room = new long[places.length + 1];
    long least = 0;
    for (int at = places.length - 1; at >= 0; at--) {
      room[at] = room[at + 1] + Math.abs(weights[at]) * (digits - 1L);
      least += Math.min(weights[at], (long) weights[at] * digits);
    }
    long wanted = total - least;
    return (state, at, digit) -> {
      long next = state + (long) weights[at] * (digit - (weights[at] > 0 ? 1 : digits));
      return next <= wanted && next + room[at + 1] >= wanted ? next : Diagram.DEAD;
    };
  }
}
