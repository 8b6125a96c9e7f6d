package org.puzzlemill.solver.model;

import java.util.Arrays;
import java.util.function.IntFunction;

/** Nodes that are each there if a literal holds, and which of them are neighbours. */
public final class Graph {
  final int[] literals;

  /** By node: where its neighbours start. At last, where they end. */
  final int[] first;

  final int[] neighbours;

  /** Each pair must be listed from both sides. Takes the array over. */
  public Graph(int[] literals, IntFunction<int[]> neighboursOf) {
    this.literals = literals;
    first = new int[literals.length + 1];
    int[] all = new int[4 * literals.length];
    for (int node = 0; node < literals.length; node++) {
      int[] own = neighboursOf.apply(node);
      first[node + 1] = first[node] + own.length;
      all = first[node + 1] <= all.length ? all : Arrays.copyOf(all, 2 * first[node + 1]);
      System.arraycopy(own, 0, all, first[node], own.length);
    }
    neighbours = all;
  }

  int size() {
    return literals.length;
  }
}
