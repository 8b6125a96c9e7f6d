package org.puzzlemill.solver.engine.tables;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import org.puzzlemill.solver.engine.model.IntVar;
import org.puzzlemill.solver.engine.model.Model;

/**
 * A set of tuples of values, as a graph in layers: each tuple is a path from the first node to the
 * last. Tuples that may go on in the same ways share their nodes, so the 362,880 orders of nine
 * different digits take 512. It does not change, and may be shared.
 */
public final class Diagram {
  /** The state of a tuple that cannot be completed. */
  public static final long DEAD = -1;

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

  // By edge. A value counts from its variable's least.
  final int[] from;
  final int[] value;
  final int[] to;

  /** Made when first asked for, by whichever thread. */
  private @Nullable Bundles bundles;

  /**
   * The same graph with one edge for all values between two nodes. They are the bits of {@code
   * values}.
   */
  @SuppressWarnings("ArrayRecordComponent") // Never compared.
  public record Bundles(int nodes, int[] first, int[] from, int[] to, int[] values) {}

  /** For variables of up to 32 values. */
  public Bundles bundles() {
    Bundles made = bundles != null ? bundles : bundle();
    bundles = made;
    return made;
  }

  /** The edges of a node follow each other. */
  private Bundles bundle() {
    int[] starts = new int[first.length];
    int[] froms = new int[from.length];
    int[] tos = new int[from.length];
    int[] values = new int[from.length];
    int[] latestTo = new int[nodes];
    int count = 0;
    for (int place = 0; place + 1 < first.length; place++) {
      for (int edge = first[place]; edge < first[place + 1]; edge++) {
        int same = latestTo[to[edge]];
        if (same >= count || froms[same] != from[edge] || tos[same] != to[edge]) {
          same = count++;
          froms[same] = from[edge];
          tos[same] = to[edge];
          latestTo[to[edge]] = same;
        }
        values[same] |= 1 << value[edge];
      }
      starts[place + 1] = count;
    }
    return new Bundles(
        nodes,
        starts,
        Arrays.copyOf(froms, count),
        Arrays.copyOf(tos, count),
        Arrays.copyOf(values, count));
  }

  /**
   * The tuples of these variables' values that a reader accepts. There is one variable at least.
   */
  public Diagram(IntVar[] numbers, Reader reader, Model model) {
    int length = numbers.length;
    List<int[]> edges = new ArrayList<>();
    Map<Long, Integer> layer = Map.of(0L, 0);
    int made = 2;
    for (int place = 0; place < length; place++) {
      Map<Long, Integer> next = new LinkedHashMap<>();
      for (Map.Entry<Long, Integer> node : layer.entrySet()) {
        model.meter().spend(numbers[place].size());
        for (int each = 0; each < numbers[place].size(); each++) {
          long state = reader.next(node.getKey(), place, numbers[place].least() + each);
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
    int[] names = new int[made];
    names[1] = 1;
    int count = 2;
    for (int i = edges.size() - 1; i >= 0; i--) {
      int[] edge = edges.get(i);
      if (names[edge[3]] != 0 && names[edge[1]] == 0 && edge[1] != 0) {
        names[edge[1]] = count++;
      }
    }
    edges.removeIf(edge -> names[edge[3]] == 0);
    nodes = count;
    first = new int[length + 1];
    from = new int[edges.size()];
    value = new int[from.length];
    to = new int[from.length];
    for (int i = 0; i < from.length; i++) {
      int[] edge = edges.get(i);
      first[edge[0] + 1] = i + 1;
      from[i] = names[edge[1]];
      value[i] = edge[2];
      to[i] = names[edge[3]];
    }
  }
}
