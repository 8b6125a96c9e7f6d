package org.puzzlemill.solver.engine.digits;

import java.util.Arrays;
import org.puzzlemill.solver.engine.tables.Diagram;

/**
 * Some places hold one of a {@link Diagram}'s tuples. A sweep forward and one backward keep the
 * digits that are on a path.
 */
final class DiagramRule extends WordRule {
  private final Diagram.Bundles edges;
  private final boolean[] isReached;
  private final boolean[] isOnAPath;

  DiagramRule(int[] places, Diagram.Bundles edges) {
    super(places);
    this.edges = edges;
    isReached = new boolean[edges.nodes()];
    isOnAPath = new boolean[edges.nodes()];
  }

  @Override
  boolean prune(CandidateWords candidates) {
    int[] first = edges.first();
    int[] from = edges.from();
    int[] to = edges.to();
    int[] values = edges.values();
    Arrays.fill(isReached, false);
    Arrays.fill(isOnAPath, false);
    isReached[0] = true;
    for (int at = 0; at < places.length; at++) {
      int word = candidates.words[places[at]];
      for (int edge = first[at]; edge < first[at + 1]; edge++) {
        isReached[to[edge]] |= isReached[from[edge]] & (values[edge] & word) != 0;
      }
    }
    isOnAPath[1] = true;
    for (int at = places.length - 1; at >= 0; at--) {
      int word = candidates.words[places[at]];
      int kept = 0;
      for (int edge = first[at]; edge < first[at + 1]; edge++) {
        int used = isOnAPath[to[edge]] & isReached[from[edge]] ? values[edge] & word : 0;
        isOnAPath[from[edge]] |= used != 0;
        kept |= used;
      }
      if (!candidates.keep(places[at], kept)) {
        return false;
      }
    }
    return true;
  }
}
