package org.puzzlemill.solver.audits.duplicates;

import java.util.List;
import org.puzzlemill.solver.batch.block.Field;
import org.puzzlemill.solver.batch.block.Numbers;
import org.puzzlemill.solver.batch.block.Texts;
import org.puzzlemill.solver.batch.corpus.Analysis;
import org.puzzlemill.solver.core.Option;
import org.puzzlemill.solver.core.Options;

/**
 * The two questions that one block cannot answer. {@link Sightings} fills their columns while the
 * records are read in order, and the workers only count them.
 */
public final class Repeats extends Analysis {

  public static final Option<Boolean> DUPLICATES =
      Option.flag("duplicates", "Name the first record that has the same puzzle under symmetry.");
  public static final Option<List<String>> OTHERS =
      Option.repeatable(
          "against",
          "INPUT",
          "Say where this other corpus has the same puzzle under symmetry.",
          text -> text);
  public static final Field<Numbers> DUPLICATE_OF =
      Field.whole(
              "duplicate_of", "The index of the first record with the same puzzle under symmetry.")
          .countedAs("duplicates");
  public static final Field<Texts> FOUND_IN =
      Field.text(
              "found_in",
              "The first file:line of the other corpus with the same puzzle under symmetry.")
          .countedAs("leaks");

  /** A file's name in every row takes room in a message. */
  static final int COST_OF_PLACES = 8;

  public static final Repeats WITHIN = new Repeats(DUPLICATES, 0, DUPLICATE_OF);
  public static final Repeats AGAINST = new Repeats(OTHERS, COST_OF_PLACES, FOUND_IN);

  private Repeats(Option<?> option, int cost, Field<?> field) {
    super(option, cost, "", field);
  }

  @Override
  public boolean isFilledByReading() {
    return true;
  }

  @Override
  public Pass prepare(Options options) {
    return (block, evidence) -> {};
  }
}
