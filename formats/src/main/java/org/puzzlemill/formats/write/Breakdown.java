package org.puzzlemill.formats.write;

import static java.util.Objects.requireNonNullElse;

import java.util.Comparator;
import java.util.DoubleSummaryStatistics;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.function.Function;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.puzzlemill.formats.select.RowFilter;
import org.puzzlemill.solver.analysis.Columns;
import org.puzzlemill.solver.block.Field;
import org.puzzlemill.solver.core.Labels;
import org.puzzlemill.solver.core.Verdict;
import org.puzzlemill.solver.corpus.Facet;
import org.puzzlemill.solver.corpus.Fields;
import org.puzzlemill.solver.corpus.Row;
import org.puzzlemill.solver.corpus.Tally;
import org.puzzlemill.solver.grading.Grade;
import org.puzzlemill.solver.grading.Grading;
import org.puzzlemill.solver.rating.Rate;

/** A job's figures for each value of one column. */
public record Breakdown(String column, List<Group> groups) {
  /** So many values get a group, as they come. The rows of any others share the last one. */
  private static final int MOST_VALUES = 1000;

  private static final int WIDEST_VALUE = 40;

  /**
   * The rows with one value.
   *
   * @param value empty where the column is; null for the rest
   * @param grades none unless answers were graded
   * @param difficulty the mean of those that were rated
   */
  public record Group(
      @Nullable String value,
      Map<String, Long> verdicts,
      double bpSuccessRate,
      Map<String, Long> grades,
      @Nullable Double difficulty) {
    private Map<String, @Nullable Object> fields() {
      Map<String, @Nullable Object> fields = new LinkedHashMap<>();
      fields.put("value", value);
      fields.put("total", sum(verdicts));
      fields.put("verdicts", verdicts);
      fields.put("bp_success_rate", bpSuccessRate);
      if (!grades.isEmpty()) {
        fields.put("grades", grades);
        fields.put("accuracy", accuracy());
      }
      if (difficulty != null) {
        fields.put("mean_difficulty", difficulty);
      }
      return fields;
    }

    private double accuracy() {
      return (double) grades.getOrDefault(Labels.of(Grade.RIGHT), 0L) / Math.max(1, sum(grades));
    }

    private String title() {
      String text =
          value == null ? "(the rest)" : value.isEmpty() ? "(empty)" : Prose.printable(value);
      return text.length() > WIDEST_VALUE ? text.substring(0, WIDEST_VALUE - 3) + "..." : text;
    }
  }

  /** Refuses a name that is no column, or one that the job leaves empty. */
  public static Field<?> column(Columns columns, String name) {
    Field<?> field = columns.named(name);
    columns.plan().require(field);
    return field;
  }

  /** Goes through all rows. */
  public static Breakdown of(Findings findings, String name) {
    Field<?> field = column(findings.columns(), name);
    Map<String, Counter> counters = new HashMap<>();
    Counter rest = new Counter();
    findings
        .rows()
        .scan(
            RowFilter.ALL,
            1,
            Long.MAX_VALUE,
            (block, chosen) ->
                chosen.stream()
                    .mapToObj(at -> new Row(block, at))
                    .forEach(
                        row -> {
                          String value =
                              Objects.toString(
                                  row.value(requireNonNullElse(field.spelling(), field)), "");
                          (counters.size() < MOST_VALUES
                                  ? counters.computeIfAbsent(value, any -> new Counter())
                                  : counters.getOrDefault(value, rest))
                              .add(row);
                        }));
    Stream<Group> named =
        counters.entrySet().stream()
            .sorted(Map.Entry.comparingByKey(order(field)))
            .map(entry -> entry.getValue().toGroup(entry.getKey()));
    return new Breakdown(
        field.name(),
        Stream.concat(
                named,
                Stream.of(rest)
                    .filter(any -> rest.tally.total() > 0)
                    .map(any -> rest.toGroup(null)))
            .toList());
  }

  /** As the column lists its values; else numbers by size, and then texts. */
  private static Comparator<String> order(Field<?> field) {
    return Comparator.comparing(String::isEmpty)
        .thenComparingInt(field.labels()::indexOf)
        .thenComparingDouble(
            value ->
                value.matches("-?\\d++(\\.\\d++)?([eE]-?\\d{1,3})?")
                    ? Double.parseDouble(value)
                    : Double.POSITIVE_INFINITY)
        .thenComparing(Comparator.naturalOrder());
  }

  private static final class Counter {
    private static final Facet GRADES = Facet.of(Grading.GRADE);
    final Tally tally = new Tally();
    final DoubleSummaryStatistics difficulties = new DoubleSummaryStatistics();

    void add(Row row) {
      tally.add(Facet.VERDICTS, row.word(Fields.VERDICT), 1);
      tally.add(Facet.BP_SUCCESS_BY_KIND, row.word(Fields.KIND), row.bpSucceeded() ? 1 : 0);
      tally.add(GRADES, row.word(Grading.GRADE), row.word(Grading.GRADE).isEmpty() ? 0 : 1);
      Optional.ofNullable(row.number(Rate.DIFFICULTY))
          .ifPresent(number -> difficulties.accept(number.doubleValue()));
    }

    Group toGroup(@Nullable String value) {
      return new Group(
          value,
          tally.counts(Facet.VERDICTS),
          tally.bpSuccessRate(),
          tally.sum(GRADES) == 0 ? Map.of() : tally.counts(GRADES),
          difficulties.getCount() == 0 ? null : difficulties.getAverage());
    }
  }

  public Map<String, Object> fields() {
    Map<String, Object> fields = new LinkedHashMap<>();
    fields.put("column", column);
    fields.put("groups", groups.stream().map(Group::fields).toList());
    return fields;
  }

  /** A table, without the verdicts and figures that no group has. */
  public String text() {
    Map<String, Function<Group, String>> cells = new LinkedHashMap<>();
    cells.put("records", group -> count(sum(group.verdicts)));
    Labels.all(Verdict.class).stream()
        .filter(
            verdict ->
                groups.stream().anyMatch(group -> group.verdicts.getOrDefault(verdict, 0L) > 0))
        .forEach(
            verdict ->
                cells.put(verdict, group -> count(group.verdicts.getOrDefault(verdict, 0L))));
    cells.put("BP", group -> percent(group.bpSuccessRate));
    if (groups.stream().anyMatch(group -> !group.grades.isEmpty())) {
      Labels.all(Grade.class)
          .forEach(grade -> cells.put(grade, group -> count(group.grades.getOrDefault(grade, 0L))));
      cells.put("accuracy", group -> group.grades.isEmpty() ? "-" : percent(group.accuracy()));
    }
    if (groups.stream().anyMatch(group -> group.difficulty != null)) {
      cells.put(
          "difficulty",
          group ->
              group.difficulty == null
                  ? "-"
                  : String.format(Locale.ROOT, "%.2f", group.difficulty));
    }
    List<StringBuilder> lines =
        Stream.generate(StringBuilder::new).limit(groups.size() + 1L).toList();
    addColumn("By " + Prose.printable(column), group -> "  " + group.title(), "%-", lines);
    cells.forEach((heading, cell) -> addColumn(heading, cell, "  %", lines));
    return String.join("\n", lines) + "\n";
  }

  private void addColumn(
      String heading, Function<Group, String> cell, String alignment, List<StringBuilder> lines) {
    List<String> texts = Stream.concat(Stream.of(heading), groups.stream().map(cell)).toList();
    String format = alignment + texts.stream().mapToInt(String::length).max().orElseThrow() + "s";
    for (int line = 0; line < texts.size(); line++) {
      lines.get(line).append(format.formatted(texts.get(line)));
    }
  }

  private static long sum(Map<String, Long> counts) {
    return counts.values().stream().mapToLong(count -> count).sum();
  }

  private static String count(long number) {
    return String.format(Locale.ROOT, "%,d", number);
  }

  private static String percent(double share) {
    return String.format(Locale.ROOT, "%.1f%%", 100 * share);
  }
}
