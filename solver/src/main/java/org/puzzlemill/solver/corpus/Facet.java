package org.puzzlemill.solver.corpus;

import java.util.List;
import java.util.Locale;
import org.jspecify.annotations.Nullable;
import org.puzzlemill.solver.core.BpReport;
import org.puzzlemill.solver.core.Kind;
import org.puzzlemill.solver.core.Labels;
import org.puzzlemill.solver.core.Stage;
import org.puzzlemill.solver.core.Verdict;

/** A way of counting rows. Messages and the store name a facet and its buckets by their labels. */
public enum Facet {
  VERDICTS(Verdict.class),
  DECIDED_BY(Stage.class),
  BP_STATUS(BpReport.Status.class),
  BP_REASONS(BpReport.Reason.class),
  STORED_SOLUTIONS(Entry.StoredSolution.class),
  MINIMAL(List.of("false", "true")),
  KINDS(Kind.class),
  BP_SUCCESS_BY_KIND(Kind.class),
  /** Sudokus by their number of givens. */
  CLUES(List.of()),
  BP_SUCCESS_BY_CLUES(List.of()),
  /** Puzzles by BP's iterations; above 200, rounded down to two significant digits. */
  BP_ITERATIONS(List.of()),
  BP_SUCCESS_BY_ITERATIONS(List.of()),
  /** Puzzles by their SAT decisions, rounded down to a power of two. */
  SAT_DECISIONS(List.of()),
  /** Puzzles by kind, verdict and deciding stage together, as in {@code sudoku/unique/bp}. */
  OUTCOMES(List.of());

  private final List<String> labels;

  Facet(Class<? extends Enum<?>> type) {
    this(Labels.all(type));
  }

  Facet(List<String> labels) {
    this.labels = labels;
  }

  /** The buckets that are always shown, even when empty; none for a histogram. */
  public List<String> labels() {
    return labels;
  }

  /** The facet's name in JSON. */
  public String key() {
    return name().toLowerCase(Locale.ROOT);
  }

  static int outcome(@Nullable Kind kind, Verdict verdict, @Nullable Stage stage) {
    return 64 * (kind == null ? 0 : kind.ordinal() + 1)
        + 8 * verdict.ordinal()
        + (stage == null ? 0 : stage.ordinal() + 1);
  }

  private String labelOrNone(int position) {
    return position == 0 ? "none" : labels.get(position - 1);
  }

  String label(int bucket) {
    if (this == OUTCOMES) {
      return KINDS.labelOrNone(bucket / 64)
          + "/"
          + VERDICTS.label(bucket / 8 % 8)
          + "/"
          + DECIDED_BY.labelOrNone(bucket % 8);
    }
    if (this == SAT_DECISIONS) {
      return Long.toString((1L << bucket) >>> 1);
    }
    return labels.isEmpty() ? Integer.toString(bucket) : labels.get(bucket);
  }
}
