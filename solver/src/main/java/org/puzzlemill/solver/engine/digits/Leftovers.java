package org.puzzlemill.solver.engine.digits;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.function.IntPredicate;
import java.util.stream.IntStream;

/**
 * The players' rule of 45. An area of whole units has a known sum. Less some cages, that is the sum
 * of the cells left over, less those of the cages that stick out.
 */
final class Leftovers {
  private final int digits;
  private final int places;

  /** They have no place in common. */
  private final List<LinearSum> cages = new ArrayList<>();

  /** By place; -1 for none. */
  private final int[] cageOf;

  private final Set<String> known = new HashSet<>();
  private final List<LinearSum> found = new ArrayList<>();

  /** Which of the cages that an area meets are taken off. */
  enum Taking {
    THOSE_WITHIN,
    THOSE_MOSTLY_WITHIN,
    ALL;

    boolean takes(int inside, int size) {
      return this == THOSE_WITHIN ? inside == size : this == ALL ? inside > 0 : 2 * inside > size;
    }
  }

  Leftovers(int places, int digits, List<LinearSum> sums) {
    this.places = places;
    this.digits = digits;
    cageOf = new int[places];
    Arrays.fill(cageOf, -1);
    for (LinearSum sum : sums) {
      if (sum.isPlain() && IntStream.of(sum.places()).allMatch(place -> cageOf[place] < 0)) {
        IntStream.of(sum.places()).forEach(place -> cageOf[place] = cages.size());
        cages.add(sum);
      }
      known.add(sum.key());
    }
  }

  /**
   * The sums that have been found, each once. One without places says that the cages cannot be met.
   */
  List<LinearSum> found() {
    return found;
  }

  /** Adds each run of neighbours among some units that have no place in common. */
  void addRuns(List<int[]> units, int most, Taking... ways) {
    for (int first = 0; first < units.size() && !cages.isEmpty(); first++) {
      for (int end = first + 1; end <= units.size(); end++) {
        add(units.subList(first, end), most, ways);
      }
    }
  }

  /** Adds an area's sums, if they have at most so many places. */
  void add(List<int[]> area, int most, Taking... ways) {
    int[] inside = new int[cages.size()];
    int loose = 0;
    for (int[] unit : area) {
      for (int place : unit) {
        if (cageOf[place] < 0) {
          loose++;
        } else {
          inside[cageOf[place]]++;
        }
      }
    }
    for (Taking way : ways) {
      int left = loose;
      for (int cage = 0; cage < inside.length; cage++) {
        int size = cages.get(cage).places().length;
        left += way.takes(inside[cage], size) ? size - inside[cage] : inside[cage];
      }
      if (left <= most) {
        add(area, cage -> way.takes(inside[cage], cages.get(cage).places().length));
      }
    }
  }

  private void add(List<int[]> area, IntPredicate isTaken) {
    int[] weights = new int[places];
    long total = area.size() * digits * (digits + 1L) / 2;
    for (int[] unit : area) {
      for (int place : unit) {
        weights[place]++;
      }
    }
    boolean isNews = false;
    for (int cage = 0; cage < cages.size(); cage++) {
      if (isTaken.test(cage)) {
        isNews = true;
        total -= cages.get(cage).total();
        for (int place : cages.get(cage).places()) {
          weights[place]--;
        }
      }
    }
    int[] left = IntStream.range(0, places).filter(place -> weights[place] != 0).toArray();
    LinearSum sum =
        LinearSum.of(left, IntStream.of(left).map(place -> weights[place]).toArray(), total);
    if (isNews && (left.length > 0 || total != 0) && known.add(sum.key())) {
      found.add(sum);
    }
  }
}
