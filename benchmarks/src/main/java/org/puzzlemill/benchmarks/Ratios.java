package org.puzzlemill.benchmarks;

import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.stream.IntStream;

/** Pairs of measurements taken one after the other, and the ratio within each pair. */
final class Ratios {
  private final List<Double> ours = new ArrayList<>();
  private final List<Double> theirs = new ArrayList<>();

  void add(double our, double their) {
    ours.add(our);
    theirs.add(their);
  }

  int size() {
    return ours.size();
  }

  private List<Double> ratios() {
    return IntStream.range(0, ours.size())
        .mapToObj(i -> theirs.get(i) / ours.get(i))
        .sorted()
        .toList();
  }

  double ratio() {
    return median(ratios());
  }

  /** Prints a table row: the medians, then the median ratio with the least and the greatest. */
  void print(String name, String unit) {
    List<Double> ratios = ratios();
    System.out.printf(
        Locale.ROOT,
        "| %s | %.2f %s | %.2f %s | %.2f× (%.2f to %.2f) |%n",
        name,
        median(ours),
        unit,
        median(theirs),
        unit,
        median(ratios),
        ratios.get(0),
        ratios.get(ratios.size() - 1));
  }

  static double median(List<Double> values) {
    List<Double> sorted = values.stream().sorted().toList();
    return (sorted.get(sorted.size() / 2) + sorted.get((sorted.size() - 1) / 2)) / 2;
  }
}
