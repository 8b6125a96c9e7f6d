package org.puzzlemill.solver.engine.digits;

import java.util.Arrays;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.IntStream;
import org.puzzlemill.solver.engine.tables.Diagram;

/**
 * The digits of some places, each times its weight, have a total. The places rise, and no weight is
 * 0.
 */
@SuppressWarnings("ArrayRecordComponent") // It is compared by its key.
record LinearSum(int[] places, int[] weights, long total) {
  /** A place may be named several times. */
  static LinearSum of(int[] places, int[] weights, long total) {
    Map<Integer, Integer> merged = new TreeMap<>();
    IntStream.range(0, places.length)
        .forEach(at -> merged.merge(places[at], weights[at], Integer::sum));
    merged.values().removeIf(weight -> weight == 0);
    int sign = merged.values().stream().findFirst().map(Integer::signum).orElse(1);
    return new LinearSum(
        merged.keySet().stream().mapToInt(place -> place).toArray(),
        merged.values().stream().mapToInt(weight -> sign * weight).toArray(),
        sign * total);
  }

  static LinearSum of(int[] places, long total) {
    int[] weights = new int[places.length];
    Arrays.fill(weights, 1);
    int[] sorted = places.clone();
    Arrays.sort(sorted);
    return new LinearSum(sorted, weights, total);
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
    return isPlain() && peers.allDiffer(places);
  }

  int[] withWeight(int weight) {
    return IntStream.range(0, places.length)
        .filter(at -> weights[at] == weight)
        .map(at -> places[at])
        .toArray();
  }

  String key() {
    return Arrays.toString(places) + Arrays.toString(weights) + total;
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
