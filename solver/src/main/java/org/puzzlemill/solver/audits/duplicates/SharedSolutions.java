package org.puzzlemill.solver.audits.duplicates;

import java.util.List;
import org.puzzlemill.solver.batch.block.Field;
import org.puzzlemill.solver.batch.block.Numbers;
import org.puzzlemill.solver.batch.block.Texts;
import org.puzzlemill.solver.batch.corpus.Analysis;
import org.puzzlemill.solver.batch.corpus.Row;
import org.puzzlemill.solver.core.Option;
import org.puzzlemill.solver.core.Options;

/**
 * Different puzzles with one solution, of which each gives away the other's answer. {@link
 * Sightings} fills the columns.
 */
public final class SharedSolutions extends Analysis {

  public static final Option<Boolean> OPTION =
      Option.flag(
          "shared-solutions",
          "Name the first record that has the same solution; --duplicates implies this.");

  public static final Field<Numbers> SAME_SOLUTION_AS =
      Field.whole("same_solution_as", "The index of the first record with the very same solution.")
          .countedAs("shared_solutions");
  public static final Field<Texts> SOLUTION_FOUND_IN =
      Field.text(
              "solution_found_in",
              "The first file:line of the other corpus with the very same solution.")
          .countedAs("leaked_solutions");

  public static final SharedSolutions WITHIN =
      new SharedSolutions(
          0,
          "comparing the solutions of unique 9x9 Sudokus, and valid stored solutions",
          SAME_SOLUTION_AS);

  /** It has no scope: it leaves out the same puzzles, and the summary counts them once. */
  public static final SharedSolutions AGAINST =
      new SharedSolutions(Repeats.COST_OF_PLACES, "", SOLUTION_FOUND_IN);

  private SharedSolutions(int cost, String scope, Field<?> field) {
    super(OPTION, cost, scope, field);
  }

  /** For the options of a new job. A stored run has only the columns that its own options name. */
  public static Options withImplied(Options options) {
    return options.get(Repeats.DUPLICATES) && !options.has(OPTION)
        ? options.with(OPTION, "true")
        : options;
  }

  @Override
  public List<Option<?>> needs() {
    return equals(WITHIN) ? List.of(OPTION) : List.of(OPTION, Repeats.OTHERS);
  }

  @Override
  public boolean isFilledByReading() {
    return true;
  }

  @Override
  public boolean needsStoredSolutions() {
    return true;
  }

  @Override
  public boolean appliesTo(Row row) {
    return SolutionKeys.covers(row);
  }

  @Override
  public Pass prepare(Options options) {
    return (block, evidence) -> {};
  }
}
