package org.puzzlemill.formats.write;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import org.puzzlemill.solver.core.BpReport;
import org.puzzlemill.solver.core.Labels;
import org.puzzlemill.solver.core.Puzzle;
import org.puzzlemill.solver.core.Result;
import org.puzzlemill.solver.corpus.Entry;
import org.puzzlemill.solver.corpus.Row;

/** The columns of a result row, in their order. A column that does not apply is null. */
public enum Column {
  INDEX,
  SOURCE,
  LINE,
  LABEL,
  KIND,
  PUZZLE,
  VERDICT,
  SOLUTION,
  SECOND_SOLUTION,
  DECIDED_BY,
  BP_STATUS,
  BP_REASON,
  BP_ITERATIONS,
  BP_RESIDUAL,
  BP_TIES,
  SAT_DECISIONS,
  SAT_MILLIS,
  SOLUTION_COUNT,
  MINIMAL,
  STORED_SOLUTION,
  MESSAGE,
  RULES;

  public static final List<Column> ALL = List.of(values());

  public String key() {
    return name().toLowerCase(Locale.ROOT);
  }

  /** Whether the text may come from the user's file, and so be anything. */
  boolean isFreeText() {
    return this == SOURCE || this == LABEL || this == MESSAGE;
  }

  /** The columns that apply to a row, by name. */
  public static Map<String, Object> fieldsOf(Row row) {
    @Nullable Object[] values = valuesOf(row);
    Map<String, Object> fields = new LinkedHashMap<>();
    for (Column column : ALL) {
      Object value = values[column.ordinal()];
      if (value != null) {
        fields.put(column.key(), value);
      }
    }
    return fields;
  }

  /** A row's values in the order of the columns: strings, numbers, booleans and nulls. */
  static @Nullable Object[] valuesOf(Row row) {
    Entry entry = row.entry();
    Puzzle puzzle = entry.puzzle();
    Result result = row.result();
    BpReport bp = result.bp();
    BpReport.Convergence convergence = bp == null ? null : bp.convergence();
    @Nullable Object[] values = new Object[ALL.size()];
    values[INDEX.ordinal()] = row.index();
    values[SOURCE.ordinal()] = text(entry.source());
    values[LINE.ordinal()] = entry.line() == 0 ? null : entry.line();
    values[LABEL.ordinal()] = text(entry.label());
    values[VERDICT.ordinal()] = label(result.verdict());
    values[DECIDED_BY.ordinal()] = label(result.decidedBy());
    values[SAT_DECISIONS.ordinal()] = result.satDecisions();
    values[SAT_MILLIS.ordinal()] =
        result.satNanos() == null ? null : Math.rint(result.satNanos() / 1e3) / 1e3;
    values[SOLUTION_COUNT.ordinal()] = result.solutionCount();
    values[MINIMAL.ordinal()] = result.minimal();
    values[STORED_SOLUTION.ordinal()] = label(entry.stored());
    values[MESSAGE.ordinal()] = text(result.message());
    if (puzzle != null) {
      values[KIND.ordinal()] = label(puzzle.kind());
      values[RULES.ordinal()] = text(puzzle.ruleName());
      values[PUZZLE.ordinal()] = text(puzzle.line());
      values[SOLUTION.ordinal()] = solution(puzzle, result, 0);
      values[SECOND_SOLUTION.ordinal()] = solution(puzzle, result, 1);
    }
    if (bp != null) {
      values[BP_STATUS.ordinal()] = label(bp.status());
      values[BP_REASON.ordinal()] = label(bp.reason());
      values[BP_ITERATIONS.ordinal()] = bp.iterations();
    }
    if (convergence != null) {
      values[BP_RESIDUAL.ordinal()] = convergence.residual();
      values[BP_TIES.ordinal()] = convergence.ties();
    }
    return values;
  }

  private static @Nullable String solution(Puzzle puzzle, Result result, int which) {
    return which < result.solutions().size() ? puzzle.format(result.solutions().get(which)) : null;
  }

  private static @Nullable String label(@Nullable Enum<?> constant) {
    return constant == null ? null : Labels.of(constant);
  }

  private static @Nullable String text(String text) {
    return text.isEmpty() ? null : text;
  }
}
