package org.puzzlemill.solver.engine.digits;

import java.util.List;

/** Chooses where to guess: at the place with the most recent failures for each of its candidates. */
final class Activity2 {
  private final double[] scores;
  private final int[][] units;
  private double bump = 1;

  /** The latest choice. */
  int place;

  int digit;

  Activity2(int places, List<WordRule> rules, List<int[]> units) {
    scores = new double[places];
    this.units = units.toArray(int[][]::new);
    for (WordRule rule : rules) {
      for (int each : rule.places) {
        scores[each] += 1.0 / rule.places.length / rule.places.length * Tune.Z;
      }
    }
    for (int each = 0; each < places; each++) {
      scores[each] += 1;
    }
  }

  void fail(int guessed, WordRule objector) {
    scores[guessed] += bump * Tune.G / 100;
    if (objector != null) {
      for (int each : objector.places) {
        scores[each] += bump * Tune.R / 100 / objector.places.length;
      }
    }
    bump *= 1 + 1.0 / Tune.DE;
    if (bump > 1e100) {
      for (int each = 0; each < scores.length; each++) {
        scores[each] /= bump;
      }
      bump = 1;
    }
  }

  /** Returns false if no place is open. */
  boolean choose(int[] words) {
    double best = -1;
    int fewest = 1;
    for (int each = 0; each < words.length; each++) {
      int count = Integer.bitCount(words[each]);
      if (count > 1 && scores[each] * fewest > best * count) {
        best = scores[each];
        fewest = count;
        place = each;
      }
    }
    digit = Integer.lowestOneBit(words[place]);
    if (fewest > 2 && Tune.B > 0) {
      choosePair(words, best / fewest);
    }
    return fewest > 1;
  }

  /** A digit with two places in a unit is as good a guess as a place with two digits. */
  private void choosePair(int[] words, double rival) {
    double best = rival;
    for (int[] unit : units) {
      int once = 0;
      int twice = 0;
      int thrice = 0;
      for (int each : unit) {
        thrice |= twice & words[each];
        twice |= once & words[each];
        once |= words[each];
      }
      int pairs = twice & ~thrice;
      for (int at = 0; at < unit.length && pairs != 0; at++) {
        int each = unit[at];
        double score = scores[each] / (2 + (Tune.B - 1) * 0.5);
        if ((words[each] & pairs) != 0 && score > best) {
          best = score;
          place = each;
          digit = Integer.lowestOneBit(words[each] & pairs);
        }
      }
    }
  }
}
