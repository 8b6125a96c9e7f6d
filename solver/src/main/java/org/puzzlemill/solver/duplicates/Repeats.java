package org.puzzlemill.solver.duplicates;

import java.util.List;
import org.puzzlemill.solver.block.Field;
import org.puzzlemill.solver.block.Numbers;
import org.puzzlemill.solver.block.Texts;
import org.puzzlemill.solver.core.Option;
import org.puzzlemill.solver.core.Options;
import org.puzzlemill.solver.corpus.Analysis;
import org.puzzlemill.solver.engine.StageClock;

/**
 * The two questions that one block cannot answer. {@link Sightings} fills their columns while the
 * records are read in order, and the workers only count them.
 */
public enum Repeats implements Analysis {
  WITHIN,
  AGAINST;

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

  @Override
  public Option<?> option() {
    return this == WITHIN ? DUPLICATES : OTHERS;
  }

  @Override
  public List<Field<?>> fields() {
    return List.of(this == WITHIN ? DUPLICATE_OF : FOUND_IN);
  }

  @Override
  public boolean isFilledByReading() {
    return true;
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
