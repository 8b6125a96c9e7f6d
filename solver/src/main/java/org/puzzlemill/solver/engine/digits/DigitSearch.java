package org.puzzlemill.solver.engine.digits;

import java.util.Arrays;
import java.util.stream.IntStream;
import org.puzzlemill.solver.core.Solution;
import org.puzzlemill.solver.core.Stage;
import org.puzzlemill.solver.engine.evidence.Attempt;
import org.puzzlemill.solver.engine.evidence.Disagreement;
import org.puzzlemill.solver.engine.limits.Meter;
import org.puzzlemill.solver.engine.model.Domains;

/**
 * Depth-first search on {@link DigitRules}: it tries a digit, and then rules it out. It can stop
 * after any amount of work, and go on later.
 */
public final class DigitSearch {
  private final Attempt<?> attempt;
  private final Meter meter;
  private final CandidateWords candidates;
  private final WordPropagation propagation;
  private final Guesses choices;

  /** By the depth of each open guess: the trail's size before it, its place and its digit. */
  private final int[] trailSizes;

  private final int[] places;
  private final int[] digits;

  private int depth;
  private boolean isPossible;
  private int solutions;

  /** Starts from the domains of a model that has nothing but these rules and givens. */
  public DigitSearch(Attempt<?> attempt, Domains domains, DigitRules rules) {
    this.attempt = attempt;
    meter = domains.meter();
    candidates = new CandidateWords(rules.places, rules.digits);
    trailSizes = new int[rules.places];
    places = new int[rules.places];
    digits = new int[rules.places];
    Homes homes = new Homes(rules.units, rules.digits, rules.peers);
    propagation = new WordPropagation(WordRules.of(rules), homes, rules.peers, candidates);
    choices = new Guesses(rules, homes);
    isPossible = domains.start();
    long[] left = domains.answerCandidates();
    Arrays.fill(candidates.words, (1 << rules.digits) - 1);
    for (int place = 0; place < left.length && isPossible; place++) {
      isPossible = candidates.keep(place, (int) left[place]);
    }
    isPossible = isPossible && propagation.run();
  }

  /**
   * Goes on until the attempt is settled, or about so much more {@linkplain WordPropagation#work
   * work} has been done.
   */
  public void advance(long work) {
    long decisions = 0;
    try {
      for (long end = propagation.work + work; propagation.work < end && !attempt.isSettled(); ) {
        long before = propagation.work++;
        if (!isPossible) {
          backtrack();
        } else if (choices.choose(candidates.words)) {
          decisions++;
          guess();
        } else {
          report();
        }
        meter.spend(8 * (propagation.work - before));
      }
    } finally {
      attempt.addDecisions(decisions);
    }
  }

  private void guess() {
    trailSizes[depth] = propagation.save(depth);
    places[depth] = choices.place;
    digits[depth++] = choices.digit;
    take(choices.place, choices.digit, choices.digit);
  }

  private void backtrack() {
    if (depth == 0) {
      attempt.noMore(Stage.DPLL);
      return;
    }
    depth--;
    propagation.restore(depth, trailSizes[depth]);
    take(places[depth], digits[depth], ~digits[depth]);
  }

  /** Keeps a digit of a place, or all others. */
  private void take(int place, int digit, int kept) {
    isPossible = candidates.keep(place, kept) && propagation.run();
    if (!isPossible) {
      choices.fail(place, digit, propagation.objector);
    }
  }

  private void report() {
    Solution answer =
        Solution.of(
            IntStream.of(candidates.words)
                .map(word -> Integer.numberOfTrailingZeros(word) + 1)
                .toArray());
    if (!attempt.isSolution(answer)) {
      throw new Disagreement();
    }
    if (++solutions <= 2) {
      attempt.add(answer, Stage.DPLL);
    }
    attempt.counted(solutions);
    isPossible = false;
  }
}
