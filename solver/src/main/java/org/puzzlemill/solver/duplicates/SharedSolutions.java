package org.puzzlemill.solver.duplicates;

import java.util.List;
import java.util.Optional;
import org.puzzlemill.solver.block.Field;
import org.puzzlemill.solver.block.Numbers;
import org.puzzlemill.solver.block.Texts;
import org.puzzlemill.solver.core.Option;
import org.puzzlemill.solver.core.Options;
import org.puzzlemill.solver.corpus.Analysis;
import org.puzzlemill.solver.corpus.Row;
import org.puzzlemill.solver.engine.StageClock;

/**
 * Different puzzles with one solution, of which each gives away the other's answer. {@link
 * Sightings} fills the columns.
 */
public enum SharedSolutions implements Analysis {
  WITHIN,
  AGAINST;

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

  /** For the options of a new job. A stored run has only the columns that its own options name. */
  public static Options withImplied(Options options) {
    return options.get(Repeats.DUPLICATES) && !options.has(OPTION)
        ? options.with(OPTION, "true")
        : options;
  }

  @Override
  public Option<?> option() {
    return OPTION;
  }

  @Override
  public List<Option<?>> needs() {
    return this == WITHIN ? List.of(OPTION) : List.of(OPTION, Repeats.OTHERS);
  }

  @Override
  public List<Field<?>> fields() {
    return List.of(this == WITHIN ? SAME_SOLUTION_AS : SOLUTION_FOUND_IN);
  }

  @Override
  public boolean isFilledByReading() {
    return true;
  }

  @Override
  public boolean needsKeys() {
    return true;
  }

  /** Both leave out the same puzzles, which the summary counts once. */
  @Override
  public Optional<String> scope() {
    return this == WITHIN
        ? Optional.of("unique 9x9 Sudokus, and puzzles with a valid stored solution")
        : Optional.empty();
  }

  @Override
  public boolean appliesTo(Row row) {
    return SolutionKeys.covers(row);
  }

  /** A file's name in every row takes room in a message. */
  @Override
  public int cost(Options options) {
    return this == WITHIN ? 0 : 8;
  }

  @Override
  public Pass prepare(Options options, StageClock clock) {
    return (block, evidence) -> {};
  }
}
