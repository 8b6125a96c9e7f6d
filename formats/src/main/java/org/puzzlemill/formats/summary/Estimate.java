package org.puzzlemill.formats.summary;

import java.util.Map;
import java.util.TreeMap;

/**
 * A mean over some puzzles, with its 95% interval. Without a puzzle, the value says nothing.
 *
 * @param total the sum over the puzzles: for a share, the number of those that count
 */
public record Estimate(long puzzles, double total, double value, double low, double high) {
  static Estimate of(Share share) {
    return new Estimate(
        share.puzzles(), (double) share.successes(), share.rate(), share.low(), share.high());
  }

  Map<String, Object> fields() {
    return new TreeMap<>(
        Map.of("puzzles", puzzles, "total", total, "value", value, "low", low, "high", high));
  }

  /** For a share. */
  public Share share() {
    return Share.of(Math.round(total), puzzles);
  }
}
