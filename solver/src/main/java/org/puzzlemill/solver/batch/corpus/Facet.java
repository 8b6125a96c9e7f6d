package org.puzzlemill.solver.batch.corpus;

import static java.util.Objects.requireNonNull;

import java.util.List;
import org.puzzlemill.solver.batch.block.Field;

/**
 * A way of counting rows. Messages and the store name a facet and its buckets, so one that a
 * service does not know is added up and shown all the same.
 *
 * @param key the facet's name in JSON
 * @param labels the buckets that are always shown, even when empty; none for a histogram
 */
public record Facet(String key, List<String> labels) {
  public static final Facet VERDICTS = of(Fields.VERDICT);
  public static final Facet DECIDED_BY = of(Fields.DECIDED_BY);
  public static final Facet BP_STATUS = of(Fields.BP_STATUS);
  public static final Facet BP_REASONS = of(Fields.BP_REASON);
  public static final Facet STORED_SOLUTIONS = of(Fields.STORED_SOLUTION);
  public static final Facet KINDS = of(Fields.KIND);
  public static final Facet BP_SUCCESS_BY_KIND = new Facet("bp_success_by_kind", KINDS.labels);

  /** Sudokus by their number of givens. */
  public static final Facet CLUES = named("clues");

  public static final Facet BP_SUCCESS_BY_CLUES = named("bp_success_by_clues");

  /** Puzzles by BP's iterations; above 200, rounded down to two significant digits. */
  public static final Facet BP_ITERATIONS = named("bp_iterations");

  public static final Facet BP_SUCCESS_BY_ITERATIONS = named("bp_success_by_iterations");

  /** Puzzles by their SAT decisions, rounded down to a power of two. */
  public static final Facet SAT_DECISIONS = named("sat_decisions");

  /** Puzzles by kind, verdict and deciding stage together, as in {@code sudoku/unique/bp}. */
  public static final Facet OUTCOMES = named("outcomes");

  /**
   * The puzzles that an analysis is not for, by its option and their kind, as in {@code
   * rate/killer}.
   */
  public static final Facet LEFT_OUT = named("left_out");

  /** The puzzles that an analysis is for but did not finish, by its option. */
  public static final Facet UNFINISHED = named("unfinished");

  /** The unsupported records, by the genre, rule or field that they name. */
  public static final Facet UNSUPPORTED = named("unsupported");

  /**
   * Records by their number of answers and of right ones, as in {@code 8/3}, where they have
   * several.
   */
  public static final Facet ATTEMPTS = named("attempts");

  /** Records by the version of the Puzzlemill that solved them. */
  public static final Facet VERSION = named("version");

  /** The one bucket of a counted field whose values are too many to be told apart. */
  public static final String RECORDS = "records";

  /** The counts of a counted field's values, or else of the records that have one. */
  public static Facet of(Field<?> field) {
    return new Facet(
        requireNonNull(field.counted()),
        field.labels().isEmpty() ? List.of(RECORDS) : field.labels());
  }

  public static Facet named(String key) {
    return new Facet(key, List.of());
  }
}
