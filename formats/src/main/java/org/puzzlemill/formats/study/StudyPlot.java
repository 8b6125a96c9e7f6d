package org.puzzlemill.formats.study;

import static java.util.Objects.requireNonNull;
import static java.util.stream.Collectors.groupingBy;
import static java.util.stream.Collectors.toList;

import java.math.BigDecimal;
import java.util.DoubleSummaryStatistics;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.DoubleUnaryOperator;
import java.util.function.ToDoubleFunction;
import java.util.stream.DoubleStream;
import java.util.stream.IntStream;
import java.util.stream.LongStream;
import java.util.stream.Stream;
import org.puzzlemill.formats.Numerals;
import org.puzzlemill.formats.summary.Estimate;
import org.puzzlemill.formats.summary.Groups;
import org.puzzlemill.formats.summary.Measure;

/**
 * One measure of a study as a picture, with its intervals: curves along a column of numbers, and
 * otherwise bars.
 */
public final class StudyPlot {
  /** Okabe and Ito's, which all kinds of colour vision tell apart. */
  private static final List<String> COLOURS =
      List.of("#0072b2", "#d55e00", "#009e73", "#cc79a7", "#e69f00", "#56b4e9", "#777777");

  private static final List<String> DASHES = List.of("none", "7 4", "2 3", "9 3 2 3");
  private static final String GRID = "#d9dde3";
  private static final int WIDTH = 620;
  private static final int HEIGHT = 320;
  private static final int TOP = 44;
  private static final int LINE = 20;
  private static final int LETTER = 7;

  private final Study study;
  private final Measure measure;
  private final Map<String, List<Study.Line>> series;
  private final List<Double> ticks;
  private final Svg svg = new Svg();

  private StudyPlot(Study study, Measure measure) {
    this.study = study;
    this.measure = measure;
    series =
        study.lines().stream()
            .filter(line -> Measure.BP.in(line.measures()).puzzles() > 0)
            .collect(groupingBy(this::seriesOf, LinkedHashMap::new, toList()));
    double most =
        lines()
            .flatMap(line -> line.estimate(measure).stream())
            .mapToDouble(Estimate::high)
            .max()
            .orElse(1);
    ticks = ticks(0, measure == Measure.TIME && most > 0 ? most : 1);
  }

  public static String draw(Study study, Measure measure) {
    StudyPlot plot = new StudyPlot(study, measure);
    return plot.lines().allMatch(line -> line.value() != null && Numerals.isNumber(line.value()))
            && !plot.series.isEmpty()
        ? plot.curves()
        : plot.bars();
  }

  private Stream<Study.Line> lines() {
    return series.values().stream().flatMap(List::stream);
  }

  private String seriesOf(Study.Line line) {
    String per = study.columns().per();
    return (line.run().title() + (per.isEmpty() ? "" : " " + per + "=" + Groups.title(line.per())))
        .strip();
  }

  /** Round numbers at equal steps, from at most the least to at least the most. */
  private static List<Double> ticks(double least, double most) {
    double rough = (most - least) / 6;
    BigDecimal unit = BigDecimal.ONE.scaleByPowerOfTen((int) Math.floor(Math.log10(rough)));
    BigDecimal step =
        IntStream.of(1, 2, 5, 10)
            .mapToObj(digit -> unit.multiply(BigDecimal.valueOf(digit)))
            .filter(each -> each.doubleValue() >= rough)
            .findFirst()
            .orElseThrow();
    return LongStream.rangeClosed(
            (long) Math.floor(least / step.doubleValue()),
            (long) Math.ceil(most / step.doubleValue()))
        .mapToObj(count -> step.multiply(BigDecimal.valueOf(count)).doubleValue())
        .toList();
  }

  /** From 0 at the first tick to 1 at the last. */
  private static double along(List<Double> ticks, double value) {
    return (value - ticks.get(0)) / (ticks.get(ticks.size() - 1) - ticks.get(0));
  }

  private String tickText(double tick) {
    return measure == Measure.TIME ? measure.spell(tick) : Math.round(100 * tick) + "%";
  }

  /** Without a column, a bar for each run. With one, those bars for each of its values. */
  private String bars() {
    boolean isGrouped = !study.columns().by().isEmpty();
    Map<String, List<Study.Line>> rows =
        lines()
            .collect(
                groupingBy(
                    line -> isGrouped ? Groups.title(line.value()) : seriesOf(line),
                    LinkedHashMap::new,
                    toList()));
    int left = 30 + widthOf(rows.keySet());
    int bottom = TOP + LINE * (int) lines().count() + 6 * rows.size();
    for (double tick : ticks) {
      double x = left + WIDTH * along(ticks, tick);
      svg.path(GRID, "none", 1, x, TOP, x, bottom);
      svg.text(x, bottom + 16, "middle", tickText(tick));
    }
    int y = TOP + LINE / 2 + 3;
    for (var row : rows.entrySet()) {
      svg.text(left - 10, y, "end", row.getKey());
      for (Study.Line line : row.getValue()) {
        bar(line, isGrouped ? colourOf(seriesOf(line)) : COLOURS.get(5), left, y);
        y += LINE;
      }
      y += 6;
    }
    return finish(left + WIDTH + 60, bottom + 36, isGrouped, false);
  }

  private void bar(Study.Line line, String colour, int left, int y) {
    Estimate found = line.estimate(measure).orElse(null);
    if (found == null) {
      svg.text(left + 8, y, "start", measure == Measure.BP ? "not run" : "not known");
      return;
    }
    double high = left + WIDTH * along(ticks, found.high());
    svg.path(colour, "none", 15, left, y, left + WIDTH * along(ticks, found.value()), y);
    svg.path("#000000", "none", 1.5, left + WIDTH * along(ticks, found.low()), y, high, y);
    svg.text(high + 8, y, "start", measure.value(found));
  }

  private String curves() {
    int left = 70;
    for (double tick : ticks) {
      svg.path(GRID, "none", 1, left, heightOf(tick), left + WIDTH, heightOf(tick));
      svg.text(left - 8, heightOf(tick), "end", tickText(tick));
    }
    ToDoubleFunction<Study.Line> number = line -> Double.parseDouble(requireNonNull(line.value()));
    DoubleSummaryStatistics range = lines().mapToDouble(number).summaryStatistics();
    double room = range.getMin() == range.getMax() ? Math.max(1, Math.abs(range.getMin()) / 10) : 0;
    List<Double> places = ticks(range.getMin() - room, range.getMax() + room);
    DoubleUnaryOperator across = value -> left + 20 + (WIDTH - 40) * along(places, value);
    for (double place : places) {
      String text = BigDecimal.valueOf(place).stripTrailingZeros().toPlainString();
      svg.text(across.applyAsDouble(place), TOP + HEIGHT + 16, "middle", text);
    }
    svg.text(left + WIDTH / 2.0, TOP + HEIGHT + 38, "middle", study.columns().by());
    series.forEach(
        (name, lines) -> {
          DoubleStream.Builder points = DoubleStream.builder();
          for (Study.Line line : lines) {
            double x = across.applyAsDouble(number.applyAsDouble(line));
            line.estimate(measure)
                .ifPresent(found -> points.add(x).add(point(x, found, colourOf(name))));
          }
          svg.path(colourOf(name), dashesOf(name), 2, points.build().toArray());
        });
    return finish(left + WIDTH, TOP + HEIGHT + 56, true, true);
  }

  /** Returns its height. */
  private double point(double x, Estimate found, String colour) {
    svg.path(colour, "none", 0.5, x, heightOf(found.low()), x, heightOf(found.high()));
    svg.dot(x, heightOf(found.value()), colour);
    return heightOf(found.value());
  }

  private double heightOf(double value) {
    return TOP + HEIGHT * (1 - along(ticks, value));
  }

  private int numberOf(String name) {
    return List.copyOf(series.keySet()).indexOf(name);
  }

  private String colourOf(String name) {
    return COLOURS.get(numberOf(name) % COLOURS.size());
  }

  private String dashesOf(String name) {
    return DASHES.get(numberOf(name) % DASHES.size());
  }

  private static int widthOf(Set<String> names) {
    return LETTER * names.stream().mapToInt(String::length).max().orElse(0);
  }

  /** Adds the title and, to the right of what is drawn, the legend. */
  private String finish(int width, int height, boolean hasLegend, boolean isOfCurves) {
    Set<String> names = hasLegend && widthOf(series.keySet()) > 0 ? series.keySet() : Set.of();
    for (String name : names) {
      int y = TOP + LINE * numberOf(name);
      svg.path(
          colourOf(name),
          isOfCurves ? dashesOf(name) : "none",
          isOfCurves ? 2 : 10,
          width + 16,
          y,
          width + 44,
          y);
      svg.text(width + 50, y, "start", name);
    }
    String title = Character.toUpperCase(measure.title().charAt(0)) + measure.title().substring(1);
    String by = study.columns().by().isEmpty() ? "" : " by " + study.columns().by();
    return svg.finish(
        width + (names.isEmpty() ? 10 : 60 + widthOf(names)),
        Math.max(height, TOP + LINE * names.size()),
        title + by + ", with its 95% interval");
  }
}
