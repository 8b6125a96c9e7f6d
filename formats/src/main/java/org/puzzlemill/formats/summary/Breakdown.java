package org.puzzlemill.formats.summary;

import static org.puzzlemill.formats.summary.Figures.count;
import static org.puzzlemill.formats.summary.Figures.percent;

import java.util.BitSet;
import java.util.DoubleSummaryStatistics;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;
import org.puzzlemill.formats.select.RowFilter;
import org.puzzlemill.formats.write.Findings;
import org.puzzlemill.formats.write.Prose;
import org.puzzlemill.solver.audits.grade.Grade;
import org.puzzlemill.solver.audits.grade.Grading;
import org.puzzlemill.solver.audits.rate.Rate;
import org.puzzlemill.solver.batch.block.Block;
import org.puzzlemill.solver.batch.block.Field;
import org.puzzlemill.solver.batch.block.Numbers;
import org.puzzlemill.solver.batch.block.Words;
import org.puzzlemill.solver.batch.corpus.Facet;
import org.puzzlemill.solver.batch.corpus.Fields;
import org.puzzlemill.solver.batch.corpus.Row;
import org.puzzlemill.solver.batch.corpus.SolveTime;
import org.puzzlemill.solver.batch.corpus.Tally;
import org.puzzlemill.solver.core.Labels;
import org.puzzlemill.solver.core.Verdict;

/** A job's figures for each value of a column, or of two. */
public record Breakdown(Grouping columns, List<Group> groups) {

  /**
   * The rows with one value.
   *
   * @param value empty where the column is; null for the rest
   * @param per the value of the second column, if there is one
   * @param measures of the readable records
   * @param grades none unless answers were graded
   * @param difficulty the mean of those that were rated
   */
  public record Group(
      @Nullable String value,
      String per,
      Map<String, Long> verdicts,
      Map<String, Estimate> measures,
      Map<String, Long> grades,
      @Nullable Double difficulty) {
    private Map<String, @Nullable Object> fields() {
      Map<String, @Nullable Object> fields = new LinkedHashMap<>();
      fields.put("value", value);
      if (!per.isEmpty()) {
        fields.put("per", per);
      }
      fields.put("total", sum(verdicts));
      fields.put("verdicts", verdicts);
      fields.put("bp_success_rate", Measure.BP.in(measures).value());
      fields.put("solver_seconds", seconds());
      Map<String, Object> estimates = new LinkedHashMap<>();
      measures.forEach((name, estimate) -> estimates.put(name, estimate.fields()));
      fields.put("measures", estimates);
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

    private double seconds() {
      return Measure.TIME.in(measures).total() / 1e3;
    }
  }

  /** Goes through all rows. */
  public static Breakdown of(Findings findings, Grouping grouping) {
    List<Field<?>> fields = grouping.fields(findings.columns());
    Groups<Counter> counters = new Groups<>(fields, Counter::new);
    findings
        .rows()
        .scan(
            RowFilter.ALL, 1, Long.MAX_VALUE, (block, rows) -> add(block, rows, fields, counters));
    return new Breakdown(
        counters.names(), counters.inOrder((value, per, counter) -> counter.toGroup(value, per)));
  }

  private static void add(
      Block block, BitSet rows, List<Field<?>> fields, Groups<Counter> counters) {
    Words verdicts = block.get(Fields.VERDICT);
    List<Verdict> byCode =
        verdicts.words().stream().map(word -> Labels.parse(Verdict.class, word)).toList();
    Numbers times = block.get(SolveTime.MILLIS);
    Numbers difficulties = block.get(Rate.DIFFICULTY);
    boolean isGraded = !block.get(Grading.GRADE).words().isEmpty();
    for (int at = rows.nextSetBit(0); at >= 0; at = rows.nextSetBit(at + 1)) {
      Row row = new Row(block, at);
      Counter counter = counters.of(Groups.Key.of(row, fields));
      Verdict verdict = byCode.get(verdicts.code(at));
      counter.verdicts[verdict.ordinal()]++;
      if (verdict != Verdict.INVALID) {
        counter.measures.add(verdicts.get(at), row.bpSucceeded(), Measures.millisOf(times, at));
      }
      if (isGraded) {
        Grading.gradesOf(row).forEach(grade -> counter.tally.add(Counter.GRADES, grade, 1));
      }
      if (!difficulties.isEmpty(at)) {
        counter.difficulties.accept(difficulties.decimal(at));
      }
    }
  }

  private static final class Counter {
    static final Facet GRADES = Facet.of(Grading.GRADE);

    final long[] verdicts = new long[Verdict.values().length];
    final Tally tally = new Tally();
    final Measures measures = new Measures();
    final DoubleSummaryStatistics difficulties = new DoubleSummaryStatistics();

    Group toGroup(@Nullable String value, String per) {
      for (Verdict verdict : Verdict.values()) {
        tally.add(Facet.VERDICTS, Labels.of(verdict), verdicts[verdict.ordinal()]);
      }
      return new Group(
          value,
          per,
          tally.counts(Facet.VERDICTS),
          measures.estimates(),
          tally.sum(GRADES) == 0 ? Map.of() : tally.counts(GRADES),
          difficulties.getCount() == 0 ? null : difficulties.getAverage());
    }
  }

  public Map<String, Object> fields() {
    Map<String, Object> fields = new LinkedHashMap<>();
    fields.put("column", columns.by());
    if (!columns.per().isEmpty()) {
      fields.put("per", columns.per());
    }
    fields.put("groups", groups.stream().map(Group::fields).toList());
    return fields;
  }

  /** A table, without the verdicts and figures that no group has. */
  public String text() {
    Map<String, Function<Group, String>> cells = new LinkedHashMap<>();
    cells.put("By " + Prose.printable(columns.by()), group -> "  " + Groups.title(group.value));
    cells.put("records", group -> count(sum(group.verdicts)));
    for (String verdict : Labels.all(Verdict.class)) {
      if (groups.stream().anyMatch(group -> group.verdicts.getOrDefault(verdict, 0L) > 0)) {
        cells.put(verdict, group -> count(group.verdicts.getOrDefault(verdict, 0L)));
      }
    }
    cells.put("BP", group -> percent(Measure.BP.in(group.measures).value()));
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
    if (groups.stream().anyMatch(group -> group.seconds() > 0)) {
      cells.put("time", group -> Figures.time(group.seconds()));
    }
    return Figures.table(cells, groups, 1);
  }

  private static long sum(Map<String, Long> counts) {
    return counts.values().stream().mapToLong(count -> count).sum();
  }
}
