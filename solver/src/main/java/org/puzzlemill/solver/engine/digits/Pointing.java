package org.puzzlemill.solver.engine.digits;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;

/** A digit that some group must have leaves every place that is a peer of all its homes in the group. */
final class Pointing {
  /** The outsiders that are peers of the same members; and by those, the members that they are no peers of. */
  private final int[][] outsiders;

  private final int[][] unseen;

  /** For a group of up to 32. */
  Pointing(int[] group, Peers peers) {
    Map<Integer, Integer> seen = new LinkedHashMap<>();
    for (int member = 0; member < group.length; member++) {
      for (int peer : Peers.without(peers.of(group[member]), group)) {
        seen.merge(peer, 1 << member, Integer::sum);
      }
    }
    Map<Integer, List<Integer>> alike = new LinkedHashMap<>();
    seen.forEach(
        (peer, members) -> {
          if (Integer.bitCount(members) > 1) {
            alike.computeIfAbsent(members, key -> new ArrayList<>()).add(peer);
          }
        });
    outsiders = alike.values().stream().map(some -> some.stream().mapToInt(peer -> peer).toArray()).toArray(int[][]::new);
    unseen =
        alike.keySet().stream()
            .map(members -> IntStream.range(0, group.length).filter(member -> (members >> member & 1) == 0).map(member -> group[member]).toArray())
            .toArray(int[][]::new);
  }

  boolean prune(CandidateWords candidates, int required) {
    for (int at = 0; at < outsiders.length; at++) {
      int confined = required & ~candidates.union(unseen[at]);
      if (confined != 0 && !candidates.keep(outsiders[at], ~confined)) {
        return false;
      }
    }
    return true;
  }
}
