package org.puzzlemill.formats.summary;

import java.util.LinkedHashMap;
import java.util.Map;
import org.puzzlemill.solver.batch.block.Numbers;
import org.puzzlemill.solver.core.Labels;
import org.puzzlemill.solver.core.Verdict;

/** Adds readable puzzles up to an {@link Estimate} of each {@link Measure}. */
public final class Measures {
  private static final String UNKNOWN = Labels.of(Verdict.UNKNOWN);
  private static final String UNSAT = Labels.of(Verdict.UNSAT);

  private long puzzles;
  private long bpSuccesses;
  private long unknown;
  private long unsat;
  private long timed;
  private double millis;
  private double squares;

  /** The time is negative for a row that has none, as in a run of format 1 or 2. */
  public void add(String verdict, boolean bpSucceeded, double solveMillis) {
    puzzles++;
    bpSuccesses += bpSucceeded ? 1 : 0;
    unknown += verdict.equals(UNKNOWN) ? 1 : 0;
    unsat += verdict.equals(UNSAT) ? 1 : 0;
    if (solveMillis >= 0) {
      timed++;
      millis += solveMillis;
      squares += solveMillis * solveMillis;
    }
  }

  /** A row's time, as {@link #add} takes it. */
  public static double millisOf(Numbers times, int row) {
    return times.isEmpty(row) ? -1 : times.decimal(row);
  }

  /** By the measures' labels. */
  public Map<String, Estimate> estimates() {
    long answered = puzzles - unknown;
    Map<String, Estimate> all = new LinkedHashMap<>();
    for (Measure measure : Measure.values()) {
      all.put(
          Labels.of(measure),
          switch (measure) {
            case BP -> Estimate.of(Share.of(bpSuccesses, puzzles));
            case ANSWERED -> Estimate.of(Share.of(answered, puzzles));
            case SATISFIABLE -> Estimate.of(Share.of(answered - unsat, answered));
            case TIME -> meanTime();
          });
    }
    return all;
  }

  /** The interval is the normal one, from the standard error. */
  private Estimate meanTime() {
    double mean = millis / Math.max(1, timed);
    double variance = timed < 2 ? 0 : Math.max(0, squares - millis * mean) / (timed - 1);
    double radius = Share.Z * Math.sqrt(variance / Math.max(1, timed));
    return new Estimate(timed, millis, mean, Math.max(0, mean - radius), mean + radius);
  }
}
