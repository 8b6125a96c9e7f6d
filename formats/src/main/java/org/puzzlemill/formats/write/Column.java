package org.puzzlemill.formats.write;

import java.util.List;
import java.util.Locale;
import org.jspecify.annotations.Nullable;
import org.puzzlemill.solver.core.BpReport;
import org.puzzlemill.solver.core.Labels;
import org.puzzlemill.solver.core.Puzzle;
import org.puzzlemill.solver.core.Result;
import org.puzzlemill.solver.core.Solution;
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
  MESSAGE;

  public static final List<Column> ALL = List.of(values());

  public String key() {
    return name().toLowerCase(Locale.ROOT);
  }

  /** Whether the text may come from the user's file, and so be anything. */
  boolean isFreeText() {
    return this == SOURCE || this == LABEL || this == MESSAGE;
  }

  /** A string, a number, a boolean or null. */
  public @Nullable Object of(Row row) {
    Entry entry = row.entry();
    Puzzle puzzle = entry.puzzle();
    Result result = row.result();
    BpReport bp = result.bp();
    BpReport.Convergence convergence = bp == null ? null : bp.convergence();
    return switch (this) {
      case INDEX -> row.index();
      case SOURCE -> text(entry.source());
      case LINE -> entry.line() == 0 ? null : entry.line();
      case LABEL -> text(entry.label());
      case KIND -> puzzle == null ? null : label(puzzle.kind());
      case PUZZLE -> puzzle == null ? null : text(puzzle.line());
      case VERDICT -> label(result.verdict());
      case SOLUTION -> solution(row, 0);
      case SECOND_SOLUTION -> solution(row, 1);
      case DECIDED_BY -> label(result.decidedBy());
      case BP_STATUS -> bp == null ? null : label(bp.status());
      case BP_REASON -> bp == null ? null : label(bp.reason());
      case BP_ITERATIONS -> bp == null ? null : bp.iterations();
      case BP_RESIDUAL -> convergence == null ? null : convergence.residual();
      case BP_TIES -> convergence == null ? null : convergence.ties();
      case SAT_DECISIONS -> result.satDecisions();
      case SAT_MILLIS ->
          result.satNanos() == null ? null : Math.rint(result.satNanos() / 1e3) / 1e3;
      case SOLUTION_COUNT -> result.solutionCount();
      case MINIMAL -> result.minimal();
      case STORED_SOLUTION -> label(entry.stored());
      case MESSAGE -> text(result.message());
    };
  }

  private static @Nullable String solution(Row row, int which) {
    Puzzle puzzle = row.entry().puzzle();
    List<Solution> solutions = row.result().solutions();
    return puzzle == null || which >= solutions.size() ? null : puzzle.format(solutions.get(which));
  }

  private static @Nullable String label(@Nullable Enum<?> constant) {
    return constant == null ? null : Labels.of(constant);
  }

  private static @Nullable String text(String text) {
    return text.isEmpty() ? null : text;
  }
}
