package org.puzzlemill.formats.study;

import static java.util.Objects.requireNonNullElse;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.BiConsumer;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;
import org.puzzlemill.formats.summary.Breakdown;
import org.puzzlemill.formats.summary.Estimate;
import org.puzzlemill.formats.summary.Figures;
import org.puzzlemill.formats.summary.Grouping;
import org.puzzlemill.formats.summary.Groups;
import org.puzzlemill.formats.summary.Measure;
import org.puzzlemill.formats.summary.Summary;
import org.puzzlemill.formats.write.Listing;
import org.puzzlemill.formats.write.Prose;

/** What a sweep or a comparison has found: a line for each run, or for each run and each group. */
public record Study(Grouping columns, List<Line> lines) {
  /**
   * One run.
   *
   * @param title what tells it from the others in a plot
   * @param names what does so in a table, by column
   */
  public record Entrant(String id, String title, Map<String, String> names, boolean hasBp) {}

  /**
   * A run's measures on one group of puzzles.
   *
   * @param value null for the rest of a column's values
   * @param more further columns of the table
   */
  public record Line(
      Entrant run,
      @Nullable String value,
      String per,
      Map<String, Estimate> measures,
      Map<String, Object> more) {

    /** Empty where there is nothing to measure. */
    Optional<Estimate> estimate(Measure measure) {
      return Optional.of(measure.in(measures))
          .filter(found -> found.puzzles() > 0 && (measure != Measure.BP || run.hasBp));
    }
  }

  /** Of runs on the puzzles that they share. */
  public static Study of(List<Entrant> runs, Comparison comparison) {
    List<Line> lines = new ArrayList<>();
    for (int run = 0; run < runs.size(); run++) {
      if (comparison.by().isEmpty()) {
        Comparison.Side side = comparison.sides().get(run);
        lines.add(
            new Line(runs.get(run), "", "", side.measures(), new LinkedHashMap<>(side.verdicts())));
      }
      for (Comparison.Group group : comparison.groups()) {
        lines.add(
            new Line(
                runs.get(run), group.value(), group.per(), group.measures().get(run), Map.of()));
      }
    }
    return new Study(new Grouping(comparison.by(), comparison.per()), lines);
  }

  /** The lines of one run of a sweep. */
  public static List<Line> linesOf(Entrant run, Summary summary, Breakdown breakdown) {
    double solverSeconds =
        summary.tally().stageSeconds().values().stream().mapToDouble(time -> time).sum();
    List<Line> lines = new ArrayList<>();
    for (Breakdown.Group group : breakdown.groups()) {
      Map<String, Object> more = new LinkedHashMap<>(group.verdicts());
      more.put("seconds", summary.time().toMillis() / 1e3);
      more.put("solver_seconds", Math.rint(1e3 * solverSeconds) / 1e3);
      lines.add(new Line(run, group.value(), group.per(), group.measures(), more));
    }
    return lines;
  }

  /** A sweep's table for a terminal. */
  public String text(Measure measure) {
    Map<String, Function<Line, String>> cells = new LinkedHashMap<>();
    for (String name : lines.get(0).run.names.keySet()) {
      cells.put(name, line -> line.run.names.getOrDefault(name, ""));
    }
    if (!columns.by().isEmpty()) {
      cells.put("by " + Prose.printable(columns.by()), line -> Groups.title(line.value));
    }
    if (!columns.per().isEmpty()) {
      cells.put("per " + Prose.printable(columns.per()), line -> Groups.title(line.per));
    }
    int flushLeft = cells.size();
    cells.put("puzzles", line -> Figures.count(Measure.BP.in(line.measures).puzzles()));
    cells.put(
        measure.title(),
        line ->
            measure == Measure.BP && !line.run.hasBp
                ? "not run"
                : measure.value(measure.in(line.measures)));
    cells.put("95% interval", line -> line.estimate(measure).map(measure::interval).orElse("-"));
    cells.put("time", line -> Figures.format("%.1f s", line.more.getOrDefault("seconds", 0.0)));
    cells.put("run", line -> line.run.id);
    return Figures.table(cells, lines, flushLeft);
  }

  /** For a {@link Listing}. */
  public List<Map<String, Object>> rows() {
    return lines.stream().map(this::row).toList();
  }

  private Map<String, Object> row(Line line) {
    Map<String, Object> figures = new LinkedHashMap<>();
    figures.put("puzzles", Measure.BP.in(line.measures).puzzles());
    putShare("bp_successes", "bp_success", Measure.BP.in(line.measures), figures);
    figures.putAll(line.more);
    figures.put("run", line.run.id);
    putShare("answered", "answered", Measure.ANSWERED.in(line.measures), figures);
    line.estimate(Measure.SATISFIABLE)
        .ifPresent(share -> putShare("satisfiable", "satisfiable", share, figures));
    line.estimate(Measure.TIME).ifPresent(time -> put("mean_millis", "mean_millis", time, figures));

    Map<String, Object> row = new LinkedHashMap<>();
    line.run.names.forEach((name, value) -> row.put(name.replace('-', '_'), Listing.typed(value)));
    BiConsumer<String, String> putValue =
        (column, value) -> {
          if (!column.isEmpty() && !value.isEmpty()) {
            boolean isTaken = row.containsKey(column) || figures.containsKey(column);
            row.put(isTaken ? "by_" + column : column, Listing.typed(value));
          }
        };
    putValue.accept(columns.by(), requireNonNullElse(line.value, Groups.title(null)));
    putValue.accept(columns.per(), line.per);
    row.putAll(figures);
    return row;
  }

  private static void putShare(String count, String stem, Estimate share, Map<String, Object> row) {
    row.put(count, Math.round(share.total()));
    put(stem + "_rate", stem, share, row);
  }

  private static void put(String value, String stem, Estimate estimate, Map<String, Object> row) {
    row.put(value, estimate.value());
    row.put(stem + "_low", estimate.low());
    row.put(stem + "_high", estimate.high());
  }
}
