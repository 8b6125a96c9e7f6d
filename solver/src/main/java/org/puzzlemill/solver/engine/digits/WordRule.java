package org.puzzlemill.solver.engine.digits;

/**
 * A propagator on {@link CandidateWords}. It may have working memory, and so belongs to one thread.
 */
abstract class WordRule {
  final int[] places;

  WordRule(int[] places) {
    this.places = places;
  }

  /**
   * Removes digits that no solution has. Returns false on a contradiction, and always if its places
   * are filled wrongly.
   */
  abstract boolean prune(CandidateWords candidates);
}
