package org.puzzlemill.formats.summary;

import org.puzzlemill.solver.batch.corpus.Facet;
import org.puzzlemill.solver.batch.corpus.Tally;
import org.puzzlemill.solver.core.Verdict;

/**
 * The number of successes among some puzzles, and their rate.
 *
 * @param low with {@code high}, Wilson's 95% interval, which unlike the normal one holds near 0 and
 *     1
 */
public record Share(long successes, long puzzles, double rate, double low, double high) {
  static final double Z = 1.959963984540054;

  public static Share of(long successes, long puzzles) {
    if (puzzles == 0) {
      return new Share(0, 0, 0, 0, 1);
    }
    double rate = (double) successes / puzzles;
    double middle = (successes + Z * Z / 2) / (puzzles + Z * Z);
    double radius = Z * Math.sqrt(successes * (1 - rate) + Z * Z / 4) / (puzzles + Z * Z);
    double low = successes == 0 ? 0 : middle - radius;
    double high = successes == puzzles ? 1 : middle + radius;
    return new Share(successes, puzzles, rate, low, high);
  }

  /** BP's, over the readable records. */
  public static Share ofBp(Tally tally) {
    return of(tally.sum(Facet.BP_SUCCESS_BY_KIND), tally.total() - tally.count(Verdict.INVALID));
  }

  public String percent() {
    return puzzles == 0 ? "-" : Figures.percent(rate);
  }

  public String interval() {
    return puzzles == 0 ? "-" : Figures.percent(low) + " to " + Figures.percent(high);
  }
}
