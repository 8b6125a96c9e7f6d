package org.puzzlemill.solver.model;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import org.puzzlemill.solver.engine.Meter;

/**
 * A set of tuples of values, as a graph in layers: each tuple is a path from the first node to the
 * last. Tuples that may go on in the same ways share their nodes, so the 362,880 orders of nine
 * different digits take 512. It does not change, and may be shared.
 */
public final class Diagram {
  /** The state of a tuple that cannot be completed. */
  public static final long DEAD = -1;

  private static final Map<List<Integer>, Diagram> SUMS = new ConcurrentHashMap<>();
  private static final int MOST_SHARED_DIGITS = 9;

  /** Reads a tuple one value at a time, from the state 0. */
  public interface Reader {
    /**
     * The state after a value at a place, or {@link #DEAD}. After the last place, any other
     * accepts.
     */
    long next(long state, int place, int value);
  }

  /** Node 0 is the first, and node 1 the last. */
  final int nodes;

  /** By place: its first edge. At last, where the edges end. */
  final int[] first;

  // By edge.
  final int[] from;
  final int[] value;
  final int[] to;

  /** The tuples of this length, one at least, that a reader accepts. */
  public Diagram(int length, int values, Reader reader, Meter meter) {
    List<int[]> edges = new ArrayList<>();
    Map<Long, Integer> layer = Map.of(0L, 0);
    int made = 2;
    for (int place = 0; place < length; place++) {
      Map<Long, Integer> next = new LinkedHashMap<>();
      for (Map.Entry<Long, Integer> node : layer.entrySet()) {
        meter.spend(values);
        for (int each = 0; each < values; each++) {
          long state = reader.next(node.getKey(), place, each);
          if (state != DEAD) {
            int fresh = made + next.size();
            int target = place == length - 1 ? 1 : next.computeIfAbsent(state, key -> fresh);
            edges.add(new int[] {place, node.getValue(), each, target});
          }
        }
      }
      made += next.size();
      layer = next;
    }
    // Backward, the nodes from which the last can be reached get their final numbers.
    int[] numbers = new int[made];
    numbers[1] = 1;
    int count = 2;
    for (int i = edges.size() - 1; i >= 0; i--) {
      int[] edge = edges.get(i);
      if (numbers[edge[3]] != 0 && numbers[edge[1]] == 0 && edge[1] != 0) {
        numbers[edge[1]] = count++;
      }
    }
    edges.removeIf(edge -> numbers[edge[3]] == 0);
    nodes = count;
    first = new int[length + 1];
    from = new int[edges.size()];
    value = new int[from.length];
    to = new int[from.length];
    for (int i = 0; i < from.length; i++) {
      int[] edge = edges.get(i);
      first[edge[0] + 1] = i + 1;
      from[i] = numbers[edge[1]];
      value[i] = edge[2];
      to[i] = numbers[edge[3]];
    }
  }

  /** So many different digits, from 1 up to the highest, with a sum. */
  static Diagram differentWithSum(int length, int highest, long sum, Meter meter) {
    int total = (int) Math.max(0, Math.min(sum, (long) highest * highest + 1));
    List<Integer> key = List.of(length, highest, total);
    Diagram known = SUMS.get(key);
    if (known != null) {
      return known;
    }
    // The state has the sum so far in its low half, and the digits that are used in its high one.
    Reader reader =
        (state, place, value) -> {
          long used = 1L << (32 + value);
          int left = length - place - 1;
          int missing = total - (int) state - value - 1;
          boolean fits =
              2 * missing >= left * (left + 1) && 2 * missing <= left * (2 * highest - left + 1);
          return (state & used) == 0 && fits && length <= highest ? state + used + value + 1 : DEAD;
        };
    Diagram diagram = new Diagram(length, highest, reader, meter);
    if (highest <= MOST_SHARED_DIGITS && length <= highest) {
      SUMS.put(key, diagram);
    }
    return diagram;
  }
}
