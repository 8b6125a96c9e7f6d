package org.puzzlemill.solver.audits.rate;

import static java.util.Objects.requireNonNull;

import org.puzzlemill.solver.batch.block.Field;
import org.puzzlemill.solver.batch.block.Numbers;
import org.puzzlemill.solver.batch.block.Words;
import org.puzzlemill.solver.batch.corpus.Analysis;
import org.puzzlemill.solver.batch.corpus.Fields;
import org.puzzlemill.solver.batch.corpus.Row;
import org.puzzlemill.solver.core.Option;
import org.puzzlemill.solver.core.Options;
import org.puzzlemill.solver.core.Puzzle;
import org.puzzlemill.solver.core.Verdict;
import org.puzzlemill.solver.engine.evidence.Setback;
import org.puzzlemill.solver.engine.limits.Deadline;
import org.puzzlemill.solver.engine.limits.TooLarge;
import org.puzzlemill.solver.puzzles.sudoku.cover.Guessing;
import org.puzzlemill.solver.sudoku.Sudoku;

/**
 * How hard a unique puzzle is. A 9×9 Sudoku is rated by its techniques, and any other by {@link
 * Deduction}.
 */
public final class Rate extends Analysis {
  public static final Option<Boolean> OPTION =
      Option.flag("rate", "Say how hard each unique puzzle is.");
  public static final Field<Words> TECHNIQUE =
      Field.choice(
              "technique",
              Technique.class,
              "The first level of techniques that solves a 9x9 Sudoku.")
          .countedAs("techniques");
  public static final Field<Numbers> DIFFICULTY =
      Field.decimal(
          "difficulty",
          "A level, with hundredths that order the puzzles within it: from 1 to 10 for a 9x9 Sudoku, and from 1 to 4 for any other puzzle.");

  public Rate() {
    super(OPTION, 64, "unique puzzles with a board", TECHNIQUE, DIFFICULTY);
  }

  @Override
  public boolean appliesTo(Row row) {
    return row.has(Fields.VERDICT, Verdict.UNIQUE) && row.hasBoard();
  }

  private static boolean hasTechniques(Puzzle puzzle) {
    return puzzle instanceof Sudoku sudoku
        && !sudoku.hasPencilmarks()
        && sudoku.boxes().isClassic();
  }

  /** Of a unique puzzle with a board. Throws {@link Deadline.Expired}. */
  public static double difficultyOf(Puzzle puzzle, Deadline deadline) {
    return hasTechniques(puzzle)
        ? Rating.of((Sudoku) puzzle, new Guessing(), deadline).difficulty()
        : Deduction.difficultyOf(puzzle, deadline);
  }

  @Override
  public boolean hasAnswered(Row row) {
    return row.number(DIFFICULTY) != null;
  }

  @Override
  public boolean hasAnswered(Row row, Field<?> field) {
    return row.value(field) != null;
  }

  @Override
  public Pass prepare(Options options) {
    Guessing guessing = new Guessing();
    return (block, evidence) ->
        Row.allOf(block)
            .filter(this::appliesTo)
            .forEach(row -> rate(row, guessing, Deadline.after(evidence.nanosLeft(row.at()))));
  }

  private static void rate(Row row, Guessing guessing, Deadline deadline) {
    Puzzle puzzle = requireNonNull(row.puzzle());
    try {
      if (hasTechniques(puzzle)) {
        Rating rating = Rating.of((Sudoku) puzzle, guessing, deadline);
        row.block().get(TECHNIQUE).set(row.at(), rating.technique());
        row.block().get(DIFFICULTY).set(row.at(), Double.valueOf(rating.difficulty()));
      } else {
        row.block()
            .get(DIFFICULTY)
            .set(row.at(), Double.valueOf(Deduction.difficultyOf(puzzle, deadline)));
      }
    } catch (Deadline.Expired | TooLarge e) {
      row.report(Setback.OUT_OF_TIME, " before the puzzle was rated");
    }
  }
}
