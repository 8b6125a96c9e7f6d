package org.puzzlemill.solver.engine.digits;

import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;

/** Makes the propagators of the search from a puzzle's rules, with the sums that follow from those. */
final class WordRules {
  /** Up to so many regions, every choice of them is an area for the rule of 45. */
  private static final int MOST_REGIONS = 9;

  private WordRules() {}

  /** The cheap ones come first. */
  static List<WordRule> of(DigitRules stated) {
    List<WordRule> rules = new ArrayList<>();
    stated.pairs.stream().filter(pair -> !pair.relation.isInequality()).forEach(rules::add);
    stated.sums.forEach(sum -> rules.add(of(sum, stated)));
    stated.runs.forEach(run -> rules.add(oneOf(run, SetRule.runs(run.length, stated.digits), stated)));
    stated.units.forEach(unit -> rules.add(new UnitRule(unit, stated.peers)));
    implied(stated).forEach(sum -> rules.add(of(sum, stated)));
    rules.addAll(stated.diagrams);
    return rules;
  }

  private static WordRule of(LinearSum sum, DigitRules stated) {
    return sum.isCage(stated.peers) && sum.places().length > 0
        ? oneOf(sum.places(), SetRule.withSum(sum.places().length, stated.digits, sum.total()), stated)
        : new SumRule(sum, stated.digits, stated.peers);
  }

  private static WordRule oneOf(int[] places, int[] sets, DigitRules stated) {
    return new SetRule(places, sets, stated.digits, stated.units, stated.peers);
  }

  private static List<LinearSum> implied(DigitRules stated) {
    Leftovers leftovers = new Leftovers(stated.places, stated.digits, stated.sums);
    Leftovers.Taking[] ways = Leftovers.Taking.values();
    stated.units.forEach(unit -> leftovers.add(List.of(unit), Tune.X > 0 ? stated.digits : Tune.K, Leftovers.Taking.THOSE_WITHIN));
    stated.units.forEach(unit -> leftovers.add(List.of(unit), Tune.K, ways));
    stated.families.forEach(family -> leftovers.addRuns(family, Tune.K, ways));
    List<int[]> regions = stated.families.size() > 2 && !stated.sums.isEmpty() ? stated.families.get(2) : List.of();
    for (int chosen = 1; Tune.Y == 0 && regions.size() <= MOST_REGIONS && chosen < 1 << regions.size(); chosen++) {
      int bits = chosen;
      leftovers.add(IntStream.range(0, regions.size()).filter(at -> (bits >> at & 1) == 1).mapToObj(regions::get).toList(), Tune.K, ways);
    }
    return leftovers.found();
  }
}
