package org.puzzlemill.formats.study;

import static java.util.Objects.requireNonNull;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.DoubleSummaryStatistics;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.ToDoubleFunction;
import java.util.stream.DoubleStream;
import org.puzzlemill.formats.Numerals;
import org.puzzlemill.formats.summary.Groups;
import org.puzzlemill.formats.summary.Share;

/**
 * A sweep's success rates as a picture: a bar for each run, or by a column a line for each, with
 * their intervals.
 */
public final class SweepPlot {
  /** Okabe and Ito's, which all kinds of colour vision tell apart. */
  private static final List<String> COLOURS =
      List.of("#0072b2", "#d55e00", "#009e73", "#cc79a7", "#e69f00", "#56b4e9", "#000000");

  private static final List<String> DASHES = List.of("none", "7 4", "2 3", "9 3 2 3");
  private static final String GRID = "#d9dde3";
  private static final int WIDTH = 620;
  private static final int HEIGHT = 320;
  private static final int TOP = 44;
  private static final int LINE = 26;
  private static final int LETTER = 7;

  private final SweepTable table;
  private final Map<String, List<SweepTable.Line>> series = new LinkedHashMap<>();
  private final Svg svg = new Svg();

  private SweepPlot(SweepTable table) {
    this.table = table;
    for (SweepTable.Line line : table.lines()) {
      if (line.success().puzzles() > 0) {
        series.computeIfAbsent(line.combination().title(), any -> new ArrayList<>()).add(line);
      }
    }
  }

  public static String draw(SweepTable table) {
    SweepPlot plot = new SweepPlot(table);
    return table.by().isEmpty() ? plot.bars() : plot.curves();
  }

  private int titleWidth() {
    return LETTER * series.keySet().stream().mapToInt(String::length).max().orElse(0);
  }

  private String bars() {
    int left = 30 + titleWidth();
    int bottom = TOP + LINE * series.size();
    for (int tick = 0; tick <= 100; tick += 20) {
      double x = left + WIDTH * tick / 100.0;
      svg.path(GRID, "none", 1, x, TOP, x, bottom);
      svg.text(x, bottom + 16, "middle", tick + "%");
    }
    int y = TOP + LINE / 2;
    for (var each : series.entrySet()) {
      SweepTable.Line line = each.getValue().get(0);
      Share success = line.success();
      svg.text(left - 10, y, "end", each.getKey());
      if (line.hasBp()) {
        double high = WIDTH * success.high();
        svg.path(COLOURS.get(5), "none", 16, left, y, left + WIDTH * success.rate(), y);
        svg.path("#000000", "none", 2, left + WIDTH * success.low(), y, left + high, y);
        svg.text(left + 8 + high, y, "start", success.percent());
      } else {
        svg.text(left + 8, y, "start", "not run");
      }
      y += LINE;
    }
    return svg.finish(left + WIDTH + 70, bottom + 36, "BP's success, with its 95% interval");
  }

  private String curves() {
    int left = 60;
    Map<String, Double> places = places();
    for (int tick = 0; tick <= 100; tick += 20) {
      svg.path(GRID, "none", 1, left, heightOf(tick / 100.0), left + WIDTH, heightOf(tick / 100.0));
      svg.text(left - 8, heightOf(tick / 100.0), "end", tick + "%");
    }
    double free = 0;
    for (var place : places.entrySet()) {
      double half = LETTER * place.getKey().length() / 2.0 + 3;
      if (left + place.getValue() - half >= free) {
        svg.text(left + place.getValue(), TOP + HEIGHT + 16, "middle", place.getKey());
        free = left + place.getValue() + half;
      }
    }
    svg.text(left + WIDTH / 2.0, TOP + HEIGHT + 38, "middle", table.by());
    int number = 0;
    for (var each : series.entrySet()) {
      String colour = COLOURS.get(number % COLOURS.size());
      String dashes = DASHES.get(number % DASHES.size());
      DoubleStream.Builder points = DoubleStream.builder();
      for (SweepTable.Line line : each.getValue()) {
        if (line.hasBp()) {
          Share success = line.success();
          double x = left + requireNonNull(places.get(Groups.title(line.value())));
          points.add(x).add(heightOf(success.rate()));
          svg.path(colour, "none", 0.5, x, heightOf(success.low()), x, heightOf(success.high()));
          svg.dot(x, heightOf(success.rate()), colour);
        }
      }
      svg.path(colour, dashes, 2, points.build().toArray());
      int y = TOP + 20 * number++;
      svg.path(colour, dashes, 2, left + WIDTH + 16, y, left + WIDTH + 44, y);
      svg.text(left + WIDTH + 50, y, "start", each.getKey());
    }
    return svg.finish(
        left + WIDTH + 60 + titleWidth(),
        TOP + Math.max(HEIGHT + 56, 20 * number),
        "BP's success by " + table.by() + ", with its 95% interval");
  }

  private static double heightOf(double rate) {
    return TOP + HEIGHT * (1 - rate);
  }

  /** From left to right: to scale if all values are numbers, and else evenly. */
  private Map<String, Double> places() {
    List<String> values =
        series.values().stream()
            .flatMap(List::stream)
            .map(line -> Groups.title(line.value()))
            .distinct()
            .toList();
    ToDoubleFunction<String> size =
        values.stream().allMatch(Numerals::isNumber) ? Double::parseDouble : values::indexOf;
    DoubleSummaryStatistics range = values.stream().mapToDouble(size).summaryStatistics();
    double span = range.getMax() - range.getMin();
    Map<String, Double> places = new LinkedHashMap<>();
    for (String value : values.stream().sorted(Comparator.comparingDouble(size)).toList()) {
      double offset = size.applyAsDouble(value) - range.getMin();
      places.put(value, span > 0 ? 30 + (WIDTH - 60) * offset / span : WIDTH / 2.0);
    }
    return places;
  }
}
