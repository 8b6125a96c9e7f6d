package org.puzzlemill.formats.study;

import static java.util.Objects.requireNonNullElse;

import java.time.Duration;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.puzzlemill.formats.summary.Breakdown;
import org.puzzlemill.formats.summary.Figures;
import org.puzzlemill.formats.summary.Groups;
import org.puzzlemill.formats.summary.Share;
import org.puzzlemill.formats.summary.Summary;
import org.puzzlemill.formats.write.Listing;
import org.puzzlemill.formats.write.Prose;
import org.puzzlemill.solver.batch.corpus.Facet;
import org.puzzlemill.solver.core.Settings;
import org.puzzlemill.solver.core.Stage;

/**
 * What a sweep has found: a line for each run, or for each run and each value of a column.
 *
 * @param by that column, or else empty
 */
public record SweepTable(String by, List<Line> lines) {
  /** With the value null for the rest of a column's values. */
  public record Line(
      Sweep.Combination combination,
      String run,
      Summary summary,
      @Nullable String value,
      Share success,
      Map<String, Long> verdicts) {
    boolean hasBp() {
      return combination.options().get(Settings.BP) != Settings.BpMethod.NONE;
    }

    private double solverSeconds() {
      return Stream.of(Stage.values())
              .map(summary.tally()::time)
              .reduce(Duration.ZERO, Duration::plus)
              .toMillis()
          / 1e3;
    }
  }

  /** One run's lines. */
  public static List<Line> linesOf(
      Sweep.Combination combination, String run, Summary summary, Optional<Breakdown> breakdown) {
    if (breakdown.isEmpty()) {
      Map<String, Long> verdicts = summary.tally().counts(Facet.VERDICTS);
      return List.of(
          new Line(combination, run, summary, "", Share.ofBp(summary.tally()), verdicts));
    }
    return breakdown.get().groups().stream()
        .map(
            row ->
                new Line(combination, run, summary, row.value(), row.bpSuccess(), row.verdicts()))
        .toList();
  }

  public String text() {
    Map<String, Function<Line, String>> cells = new LinkedHashMap<>();
    for (String name : lines.get(0).combination.varied().keySet()) {
      cells.put(name, line -> line.combination.varied().getOrDefault(name, ""));
    }
    if (!by.isEmpty()) {
      cells.put("by " + Prose.printable(by), line -> Groups.title(line.value));
    }
    int flushLeft = cells.size();
    cells.put("puzzles", line -> Figures.count(line.success.puzzles()));
    cells.put("BP success", line -> line.hasBp() ? line.success.percent() : "not run");
    cells.put("95% interval", line -> line.hasBp() ? line.success.interval() : "-");
    cells.put("time", line -> Figures.format("%.1f s", line.summary.time().toMillis() / 1e3));
    cells.put("run", Line::run);
    return Figures.table(cells, lines, flushLeft);
  }

  /** For a {@link Listing}. */
  public List<Map<String, Object>> rows() {
    return lines.stream().map(this::row).toList();
  }

  private Map<String, Object> row(Line line) {
    Map<String, Object> figures = new LinkedHashMap<>();
    figures.put("puzzles", line.success.puzzles());
    figures.put("bp_successes", line.success.successes());
    figures.put("bp_success_rate", line.success.rate());
    figures.put("bp_success_low", line.success.low());
    figures.put("bp_success_high", line.success.high());
    figures.putAll(line.verdicts);
    figures.put("seconds", line.summary.time().toMillis() / 1e3);
    figures.put("solver_seconds", line.solverSeconds());
    figures.put("run", line.run);
    Map<String, Object> row = new LinkedHashMap<>();
    line.combination
        .varied()
        .forEach((name, value) -> row.put(name.replace('-', '_'), Listing.typed(value)));
    if (!by.isEmpty() && !"".equals(line.value)) {
      row.put(
          row.containsKey(by) || figures.containsKey(by) ? "by_" + by : by,
          Listing.typed(requireNonNullElse(line.value, Groups.title(null))));
    }
    row.putAll(figures);
    return row;
  }
}
