package org.puzzlemill.solver.engine.digits;

import org.puzzlemill.solver.engine.tables.Diagram;

/**
 * Two places are in a {@link DigitRelation}. Each keeps the digits that have a partner in the
 * other.
 */
final class PairRule extends WordRule {
  final DigitRelation relation;

  PairRule(int first, int second, DigitRelation relation) {
    super(new int[] {first, second});
    this.relation = relation;
  }

  @Override
  boolean prune(CandidateWords candidates) {
    int others = candidates.words[places[1]];
    int firsts = 0;
    int seconds = 0;
    for (int left = candidates.words[places[0]]; left != 0; left &= left - 1) {
      int partners = relation.seconds[Integer.numberOfTrailingZeros(left)] & others;
      firsts |= partners == 0 ? 0 : left & -left;
      seconds |= partners;
    }
    return candidates.keep(places[0], firsts) && candidates.keep(places[1], seconds);
  }

  /** The state is the first digit. */
  Diagram.Reader reader() {
    return (state, place, digit) ->
        place == 0 || relation.allows((int) state, digit) ? digit : Diagram.DEAD;
  }
}
