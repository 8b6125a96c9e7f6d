package org.puzzlemill.solver.rating;

import static java.util.Objects.requireNonNull;

import java.util.List;
import java.util.Optional;
import org.puzzlemill.solver.block.Field;
import org.puzzlemill.solver.block.Numbers;
import org.puzzlemill.solver.block.Words;
import org.puzzlemill.solver.candidates.Guessing;
import org.puzzlemill.solver.core.Kind;
import org.puzzlemill.solver.core.Option;
import org.puzzlemill.solver.core.Options;
import org.puzzlemill.solver.core.Verdict;
import org.puzzlemill.solver.corpus.Analysis;
import org.puzzlemill.solver.corpus.Fields;
import org.puzzlemill.solver.corpus.Row;
import org.puzzlemill.solver.engine.Deadline;
import org.puzzlemill.solver.engine.Setback;
import org.puzzlemill.solver.engine.StageClock;
import org.puzzlemill.solver.sudoku.Sudoku;

/**
 * Which techniques a unique 9×9 Sudoku needs, and how hard it is among those that need the same.
 */
public final class Rate implements Analysis {
  public static final Option<Boolean> OPTION =
      Option.flag("rate", "Say how hard each unique 9x9 Sudoku is for a person.");
  public static final Field<Words> TECHNIQUE =
      Field.choice(
              "technique",
              Technique.class,
              "The puzzle's difficulty, as the first rung of techniques that solves it.")
          .countedAs("techniques");
  public static final Field<Numbers> DIFFICULTY =
      Field.decimal(
          "difficulty",
          "The technique's rung from 1 to 10, with hundredths that order the puzzles within it.");

  @Override
  public Option<?> option() {
    return OPTION;
  }

  @Override
  public List<Field<?>> fields() {
    return List.of(TECHNIQUE, DIFFICULTY);
  }

  @Override
  public int cost(Options options) {
    return 64;
  }

  @Override
  public Optional<String> scope() {
    return Optional.of("unique 9x9 Sudokus without pencilmarks");
  }

  @Override
  public boolean appliesTo(Row row) {
    return row.has(Fields.VERDICT, Verdict.UNIQUE)
        && row.has(Fields.KIND, Kind.SUDOKU)
        && row.puzzle() instanceof Sudoku sudoku
        && sudoku.boxes().isClassic()
        && !sudoku.hasPencilmarks();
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
            .forEach(
                row -> {
                  try {
                    Rating rating =
                        Rating.of(
                            (Sudoku) requireNonNull(row.puzzle()),
                            guessing,
                            Deadline.after(evidence.nanosLeft(row.at())));
                    block.get(TECHNIQUE).set(row.at(), rating.technique());
                    block.get(DIFFICULTY).set(row.at(), Double.valueOf(rating.difficulty()));
                  } catch (Deadline.Expired e) {
                    row.report(Setback.OUT_OF_TIME, " before the puzzle was rated");
                  }
                });
  }
}
