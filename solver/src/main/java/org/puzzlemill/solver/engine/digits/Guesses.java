package org.puzzlemill.solver.engine.digits;

import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;

/**
 * Chooses where to guess: at a place with many recent failures and few candidates, or between the
 * two homes of a digit in a unit.
 *
 * <p>Failures are also counted by digit, and the places that may have the worst digit are favoured.
 * That works through a sparse puzzle digit by digit, which takes a fifth of the guesses on hard
 * pencilmarks. Where every place is in a sum it takes twice as many, so there it is left out.
 */
final class Guesses {
  /** By the number of candidates, what a place's score counts for. */
  private static final float[] WEIGHTS = new float[Integer.SIZE];

  /** Each failure counts so much more than the last. */
  private static final float GROWTH = 1 + 1f / 300;

  /** Beside 1 for the guessed place, what the places of the failing rule get together. */
  private static final float BLAME = 2;

  private static final float MOST_OF_A_DIGIT = 0.3f;

  static {
    for (int count = 2; count < WEIGHTS.length; count++) {
      WEIGHTS[count] = (float) (1 / Math.sqrt(count * count * count));
    }
  }

  private final Homes homes;
  private final float[] ofPlaces;
  private final float[] ofDigits;

  /** What a failure adds to its digit, beside 1 for its place. */
  private final float shareOfDigit;

  private float bump = 1;
  private int worst;

  /** The latest choice. The digit is a word with one bit. */
  int place;

  int digit;

  Guesses(DigitRules rules, Homes homes) {
    this.homes = homes;
    ofPlaces = new float[rules.places];
    ofDigits = new float[rules.digits];
    Arrays.fill(ofPlaces, 1);
    long inSums =
        rules.sums.stream().flatMapToInt(sum -> IntStream.of(sum.places())).distinct().count();
    shareOfDigit = Math.min(MOST_OF_A_DIGIT, 1 - (float) inSums / rules.places);
  }

  /** Giving a place a digit, or ruling that out, has led to a contradiction among some places. */
  void fail(int guessed, int word, int[] objector) {
    int tried = Integer.numberOfTrailingZeros(word);
    ofDigits[tried] += shareOfDigit * bump;
    worst = ofDigits[tried] > ofDigits[worst] ? tried : worst;
    ofPlaces[guessed] += bump;
    for (int each : objector) {
      ofPlaces[each] += BLAME * bump / Math.max(4, objector.length);
    }
    bump *= GROWTH;
    if (bump > 1e15) {
      for (float[] scores : List.of(ofPlaces, ofDigits)) {
        for (int at = 0; at < scores.length; at++) {
          // No score may reach 0, which marks a place that is filled.
          scores[at] = scores[at] / bump + 1e-9f;
        }
      }
      bump = 1;
    }
  }

  /** Returns false if no place is open. */
  boolean choose(int[] words) {
    float best = 0;
    for (int each = 0; each < words.length; each++) {
      float score =
          (ofPlaces[each] + ofDigits[worst] * (words[each] >> worst & 1))
              * WEIGHTS[Integer.bitCount(words[each])];
      if (score > best) {
        best = score;
        place = each;
      }
    }
    digit = worstOf(words[place]);
    if (Integer.bitCount(words[place]) > 2) {
      chooseHome(best / WEIGHTS[2]);
    }
    return best > 0;
  }

  private int worstOf(int word) {
    int found = Integer.numberOfTrailingZeros(word);
    for (int left = word; left != 0; left &= left - 1) {
      int other = Integer.numberOfTrailingZeros(left);
      found = ofDigits[other] > ofDigits[found] ? other : found;
    }
    return 1 << found;
  }

  private void chooseHome(float rival) {
    float best = rival;
    for (int entry = 0; entry < homes.entries(); entry++) {
      if (homes.count(entry) == 2) {
        int better =
            ofPlaces[homes.first(entry)] >= ofPlaces[homes.last(entry)]
                ? homes.first(entry)
                : homes.last(entry);
        float score = ofPlaces[better] + ofDigits[homes.digit(entry)];
        if (score > best) {
          best = score;
          place = better;
          digit = 1 << homes.digit(entry);
        }
      }
    }
  }
}
