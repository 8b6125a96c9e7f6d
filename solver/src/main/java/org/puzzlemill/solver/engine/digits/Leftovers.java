package org.puzzlemill.solver.engine.digits;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.stream.IntStream;

/**
 * The players' rule of 45. An area of whole units has a known sum. Less some cages, that is the sum
 * of the cells left over, less those of the cages that stick out.
 */
final class Leftovers {
  /** A sum with more places than this costs more than it finds. */
  private static final int MOST_PLACES = 5;

  private final DigitRules rules;
  private final Taking[] ways;

  /** They have no place in common. */
  private final List<LinearSum> cages = new ArrayList<>();

  /** By place; -1 for none. */
  private final int[] cageOf;

  private final Set<Object> known = new HashSet<>();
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

  private Leftovers(DigitRules rules, Taking[] ways) {
    this.rules = rules;
    this.ways = ways;
    cageOf = new int[rules.places];
    Arrays.fill(cageOf, -1);
    for (LinearSum sum : rules.sums) {
      if (sum.isPlain() && IntStream.of(sum.places()).allMatch(place -> cageOf[place] < 0)) {
        for (int place : sum.places()) {
          cageOf[place] = cages.size();
        }
        cages.add(sum);
      }
      known.add(sum.key());
    }
  }

  /**
   * The new sums of each unit, and of each run of neighbouring rows, columns or regions. One
   * without places says that the cages cannot be met.
   */
  static List<LinearSum> of(DigitRules rules, Taking... ways) {
    if (rules.sums.isEmpty() || rules.units.isEmpty()) {
      return List.of();
    }
    Leftovers leftovers = new Leftovers(rules, ways);
    rules.units.forEach(unit -> leftovers.addRuns(List.of(unit), 1));
    for (List<int[]> family : rules.families) {
      IntStream.range(0, family.size())
          .forEach(first -> leftovers.addRuns(family.subList(first, family.size()), 2));
    }
    return leftovers.found;
  }

  /** Adds the areas that are the first so many units, or more. */
  private void addRuns(List<int[]> units, int fewest) {
    int[] inside = new int[cages.size()];
    int loose = 0;
    for (int count = 1; count <= units.size() && loose <= MOST_PLACES; count++) {
      for (int place : units.get(count - 1)) {
        if (cageOf[place] < 0) {
          loose++;
        } else {
          inside[cageOf[place]]++;
        }
      }
      for (int way = 0; way < ways.length && count >= fewest; way++) {
        int left = loose;
        for (int cage = 0; cage < inside.length && left <= MOST_PLACES; cage++) {
          int size = cages.get(cage).places().length;
          left += ways[way].takes(inside[cage], size) ? size - inside[cage] : inside[cage];
        }
        if (left <= MOST_PLACES) {
          add(units.subList(0, count), inside, ways[way]);
        }
      }
    }
  }

  private void add(List<int[]> area, int[] inside, Taking way) {
    int[] weights = new int[cageOf.length];
    long whole = area.size() * rules.digits * (rules.digits + 1L) / 2;
    long total = whole;
    for (int[] unit : area) {
      for (int place : unit) {
        weights[place]++;
      }
    }
    for (int cage = 0; cage < cages.size(); cage++) {
      if (way.takes(inside[cage], cages.get(cage).places().length)) {
        total -= cages.get(cage).total();
        for (int place : cages.get(cage).places()) {
          weights[place]--;
        }
      }
    }
    LinearSum sum = LinearSum.byPlace(weights, total);
    if (total != whole && (sum.places().length > 0 || total != 0) && known.add(sum.key())) {
      found.add(sum);
    }
  }
}
