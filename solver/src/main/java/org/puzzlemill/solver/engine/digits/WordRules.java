package org.puzzlemill.solver.engine.digits;

import java.util.ArrayList;
import java.util.List;

/**
 * Makes the propagators of the search from a puzzle's rules, with the sums that follow from those.
 */
final class WordRules {

  private WordRules() {}

  /** The cheap ones come first. */
  static List<WordRule> of(DigitRules stated) {
    List<WordRule> rules = new ArrayList<>();
    stated.pairs.stream().filter(pair -> !pair.relation.isInequality()).forEach(rules::add);
    stated.sums.forEach(sum -> rules.add(of(sum, stated)));
    stated.choices.forEach(choice -> rules.add(oneOf(choice.places(), choice.sets(), stated)));

    Leftovers.of(stated, Leftovers.Taking.values()).forEach(sum -> rules.add(of(sum, stated)));
    rules.addAll(stated.diagrams);
    return rules;
  }

  private static WordRule of(LinearSum sum, DigitRules stated) {
    return sum.isCage(stated.peers) && sum.places().length > 0
        ? oneOf(
            sum.places(), SetRule.withSum(sum.places().length, stated.digits, sum.total()), stated)
        : new SumRule(sum, stated.digits, stated.peers);
  }

  private static WordRule oneOf(int[] places, int[] sets, DigitRules stated) {
    return new SetRule(places, sets, stated.digits, stated.units, stated.peers);
  }
}
