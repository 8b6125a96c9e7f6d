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
import org.puzzlemill.solver.core.Verdict;
import org.puzzlemill.solver.engine.evidence.Setback;
import org.puzzlemill.solver.engine.evidence.StageClock;
import org.puzzlemill.solver.engine.limits.Deadline;
import org.puzzlemill.solver.puzzles.sudoku.cover.Guessing;
import org.puzzlemill.solver.sudoku.Sudoku;

/**
 * Which techniques a unique 9×9 Sudoku needs, and how hard it is among those that need the same.
 */
public final class Rate extends Analysis {
  public static final Option<Boolean> OPTION =
      Option.flag("rate", "Say how hard each unique 9x9 Sudoku is for a person.");
  public static final Field<Words> TECHNIQUE =
      Field.choice(
              "technique",
              Technique.class,
              "The puzzle's difficulty, as the first level of techniques that solves it.")
          .countedAs("techniques");
  public static final Field<Numbers> DIFFICULTY =
      Field.decimal(
          "difficulty",
          "The technique's level from 1 to 10, with hundredths that order the puzzles within it.");

  public Rate() {
    super(OPTION, 64, "unique 9x9 Sudokus without pencilmarks", TECHNIQUE, DIFFICULTY);
  }

  @Override
  public boolean appliesTo(Row row) {
    return row.has(Fields.VERDICT, Verdict.UNIQUE)
        && row.isSudokuOfGivens()
        && ((Sudoku) requireNonNull(row.puzzle())).boxes().isClassic();
  }

  @Override
  public boolean hasAnswered(Row row) {
    return !row.word(TECHNIQUE).isEmpty();
  }

  @Override
  public Pass prepare(Options options, StageClock clock) {
    Guessing guessing = new Guessing();
    return (block, evidence) ->
        Row.allOf(block)
            .filter(this::appliesTo)
            .forEach(row -> rate(row, guessing, Deadline.after(evidence.nanosLeft(row.at()))));
  }

  private static void rate(Row row, Guessing guessing, Deadline deadline) {
    try {
      Rating rating = Rating.of((Sudoku) requireNonNull(row.puzzle()), guessing, deadline);
      row.block().get(TECHNIQUE).set(row.at(), rating.technique());
      row.block().get(DIFFICULTY).set(row.at(), Double.valueOf(rating.difficulty()));
    } catch (Deadline.Expired e) {
      row.report(Setback.OUT_OF_TIME, " before the puzzle was rated");
    }
  }
}
