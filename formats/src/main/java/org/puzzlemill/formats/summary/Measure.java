package org.puzzlemill.formats.summary;

import java.util.Map;
import org.puzzlemill.solver.core.Labels;
import org.puzzlemill.solver.core.Option;

/** What a study can show of a group of readable puzzles. */
public enum Measure {
  BP("BP success"),
  /** Any verdict but {@code unknown}. */
  ANSWERED("share answered"),
  /** Among the answered, so that {@code unknown} never passes for {@code unsat}. */
  SATISFIABLE("share satisfiable"),
  /** In milliseconds. */
  TIME("mean time");

  public static final Option<Measure> OPTION =
      Option.choice(
          "measure",
          Measure.class,
          BP,
          "What the table and the plot show: BP's success, the share with any verdict but unknown, the satisfiable share of those, or the mean time.");

  private final String title;

  Measure(String title) {
    this.title = title;
  }

  public String title() {
    return title;
  }

  /** From a map such as {@link Measures#estimates} gives. */
  public Estimate in(Map<String, Estimate> estimates) {
    return estimates.getOrDefault(Labels.of(this), new Estimate(0, 0, 0, 0, 0));
  }

  public String spell(double value) {
    return this == TIME ? Figures.time(value / 1e3) : Figures.percent(value);
  }

  public String value(Estimate estimate) {
    return estimate.puzzles() == 0 ? "-" : spell(estimate.value());
  }

  public String interval(Estimate estimate) {
    return estimate.puzzles() == 0 ? "-" : spell(estimate.low()) + " to " + spell(estimate.high());
  }
}
