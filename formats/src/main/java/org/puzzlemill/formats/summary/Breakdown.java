package org.puzzlemill.formats.summary;

import static org.puzzlemill.formats.summary.Figures.count;
import static org.puzzlemill.formats.summary.Figures.percent;

import java.util.DoubleSummaryStatistics;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;
import org.puzzlemill.formats.select.RowFilter;
import org.puzzlemill.formats.write.Findings;
import org.puzzlemill.formats.write.Prose;
import org.puzzlemill.solver.audits.grade.Grade;
import org.puzzlemill.solver.audits.grade.Grading;
import org.puzzlemill.solver.audits.plan.Columns;
import org.puzzlemill.solver.audits.rate.Rate;
import org.puzzlemill.solver.batch.block.Field;
import org.puzzlemill.solver.batch.corpus.Facet;
import org.puzzlemill.solver.batch.corpus.Fields;
import org.puzzlemill.solver.batch.corpus.Row;
import org.puzzlemill.solver.batch.corpus.Tally;
import org.puzzlemill.solver.core.Labels;
import org.puzzlemill.solver.core.Verdict;

/** A job's figures for each value of one column. */
public record Breakdown(String column, List<Group> groups) {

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

    /** Of the readable records. */
    public Share bpSuccess() {
      long puzzles = sum(verdicts) - verdicts.getOrDefault(Labels.of(Verdict.INVALID), 0L);
      return Share.of(Math.round(bpSuccessRate * puzzles), puzzles);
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
    Groups<Counter> counters = new Groups<>(field, Counter::new);
    Consumer<Row> count = row -> counters.of(Groups.valueOf(row, field)).add(row);
    findings.rows().forEachRow(RowFilter.ALL, 1, Long.MAX_VALUE, count);
    return new Breakdown(
        field.name(), counters.inOrder((value, counter) -> counter.toGroup(value)));
  }

  private static final class Counter {
    private static final Facet GRADES = Facet.of(Grading.GRADE);
    final Tally tally = new Tally();
    final DoubleSummaryStatistics difficulties = new DoubleSummaryStatistics();

    void add(Row row) {
      tally.add(Facet.VERDICTS, row.word(Fields.VERDICT), 1);
      tally.add(Facet.BP_SUCCESS_BY_KIND, row.word(Fields.KIND), row.bpSucceeded() ? 1 : 0);
      Grading.gradesOf(row).forEach(grade -> tally.add(GRADES, grade, 1));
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
    cells.put("By " + Prose.printable(column), group -> "  " + Groups.title(group.value));
    cells.put("records", group -> count(sum(group.verdicts)));
    for (String verdict : Labels.all(Verdict.class)) {
      if (groups.stream().anyMatch(group -> group.verdicts.getOrDefault(verdict, 0L) > 0)) {
        cells.put(verdict, group -> count(group.verdicts.getOrDefault(verdict, 0L)));
      }
    }
    cells.put("BP", group -> percent(group.bpSuccessRate));
    if (groups.stream().anyMatch(group -> !group.grades.isEmpty())) {
      Labels.all(Grade.class)
          .forEach(grade -> cells.put(grade, group -> count(group.grades.getOrDefault(grade, 0L))));
      cells.put("accuracy", group -> group.grades.isEmpty() ? "-" : percent(group.accuracy()));
    }
    if (groups.stream().anyMatch(group -> group.difficulty != null)) {
      cells.put(
          "difficulty",
          group -> group.difficulty == null ? "-" : Figures.format("%.2f", group.difficulty));
    }
    return Figures.table(cells, groups, 1);
  }

  private static long sum(Map<String, Long> counts) {
    return counts.values().stream().mapToLong(count -> count).sum();
  }
}
