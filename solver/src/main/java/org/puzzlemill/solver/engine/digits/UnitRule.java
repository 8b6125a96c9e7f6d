package org.puzzlemill.solver.engine.digits;

/** A row, a column or a box has every digit: hidden singles, and then {@link Pointing}. */
final class UnitRule extends WordRule {
  private final Pointing pointing;

  UnitRule(int[] places, Peers peers) {
    super(places);
    pointing = new Pointing(places, peers);
  }

  @Override
  boolean prune(CandidateWords candidates) {
    int once = 0;
    int twice = 0;
    int placed = 0;
    for (int place : places) {
      int word = candidates.words[place];
      twice |= once & word;
      once |= word;
      placed |= CandidateWords.isSingle(word) ? word : 0;
    }
    int hidden = once & ~twice & ~placed;
    return once == (1 << places.length) - 1
        && (hidden != 0 ? place(hidden, places, candidates) : twice == 0 || Tune.P == 0 || pointing.prune(candidates, twice));
  }

  /** Puts digits that have one place each into it. */
  static boolean place(int hidden, int[] places, CandidateWords candidates) {
    for (int place : places) {
      int own = candidates.words[place] & hidden;
      if (own != 0 && !(CandidateWords.isSingle(own) && candidates.keep(place, own))) {
        return false;
      }
    }
    return true;
  }
}
